// Counts as a character says them, in English.

const SMALL =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

function spelled(count: number): string {
  if (count < 20) return SMALL[count] ?? "";
  if (count < 100) return `${TENS[Math.floor(count / 10) - 2]}${count % 10 ? `-${SMALL[count % 10]}` : ""}`;
  const [unit, name] = count < 1000 ? [100, "hundred"] : [1000, "thousand"];
  const rest = count % unit;
  return `${spelled(Math.floor(count / unit))} ${name}${rest ? `${rest < 100 ? " and" : ""} ${spelled(rest)}` : ""}`;
}

/** 168 gives "a hundred and sixty-eight". */
export const inWords = (count: number): string => spelled(count).replace(/^one (?=hundred|thousand)/, "a ");

export const timesOf = (count: number): string => ["once", "twice"][count - 1] ?? `${inWords(count)} times`;
