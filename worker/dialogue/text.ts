/** Lines trimmed, blank ones dropped, runs of spaces collapsed. */
export const collapseSpaces = (text: string): string =>
  text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/[ \t]+/g, " ").trim())
    .filter(Boolean)
    .join("\n");

/** Cuts by characters, so that no emoji is split in half. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join("")}…` : text;
}

/** Text from a player or a mod, unable to pose as a stage note, a directive or a state block. */
export const inert = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[[［【]/g, "(")
    .replace(/[\]］】]/g, ")")
    .replace(/[<＜]/g, "‹")
    .replace(/[>＞]/g, "›");
