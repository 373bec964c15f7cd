// Text that passes between the game and us stays text.

/** The game's words without their tags. An icon, as for energy, is named by its file. */
export const plain = (text: string): string =>
  text
    .replace(/\[img[^[\]]*\][^[]*?([a-z]+)_icon\.png\[\/img\]/g, "($1)")
    .replace(/\[img[^[\]]*\][^[]*\[\/img\]|\[[^[\]]*\]/g, "")
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")
    .trim();

/** For the game to show. Without a square bracket there can be no tag. */
export const inert = (text: string): string => plain(text.replaceAll("[", "(").replaceAll("]", ")")).slice(0, 400);
