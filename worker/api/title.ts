/** An id as a name: BURNING_BLOOD gives Burning Blood. This file has no schema, so that the page can bundle it. */
export const titleOf = (id: string): string =>
  id
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/(^| )\p{L}/gu, (first) => first.toUpperCase());
