// Asterisks mark both a stage direction, "*squints*", and stress, "that is *mine*". Where they stand tells which.

const STARRED = /(?<![*a-z\d])\*([^\s*](?:[^*\n]{0,200}[^\s*])?)\*(?![*\d])/gi;
/** These are directions even in the middle of a sentence. */
const GESTURE =
  /^(?:\w+ ){0,2}(?:sigh|cough|laugh|chuckle|giggle|cackle|grin|smile|smirk|wink|nod|shrug|yawn|snore|sniff|squint|frown|gasp|pause|whisper|mutter|lean|rummage|blink|snort|clear|wave|beam|bow|hum|purr|growl|roar|huff|scoff|gulp|wince|glare|stare|peer|gesture)s\b/i;
/** It starts with a verb, as in "hands over a spoon" or "slowly turning away", and not with "this" or "nothing". */
const ACTION = /^(?:\w+ly )?(?!(?:this|his|its|is|was|has|does|as|yes|always|\w*thing)\b)\p{Ll}+(?:[^s\s']s|ing)\b/u;
const SENTENCE_BEFORE = /(?:^|[\n.!?…)"”*。！？）」])$/;

function isDirection(words: string, before: string, after: string): boolean {
  if (GESTURE.test(words)) return true;
  const goesOn = /^(?:[\p{Ll},;:!?'’，！？]|\.(?!\.))/u.test(after);
  const isLowerCase = /^\p{Ll}/u.test(words);
  // "*Never.*" and "*Mine!*" are said aloud.
  if (/[!?！？]$|^\p{Lu}\S*\.$/u.test(words)) return false;
  if (SENTENCE_BEFORE.test(before)) return !goesOn || (isLowerCase && !before.endsWith("..") && /^\p{Ll}/u.test(after));
  // One such word within a sentence is as likely a noun: "I love *spoons*!"
  return ACTION.test(words) && (words.includes(" ") || /^(?:\n|$)/.test(after));
}

/** A stage direction goes into brackets, and a stressed word loses its asterisks. */
export const withDirections = (text: string): string =>
  text.replace(STARRED, (starred: string, words: string, at: number) => {
    const before = text.slice(Math.max(0, at - 3), at).replace(/ $/, "");
    const after = text.slice(at + starred.length, at + starred.length + 3).replace(/^ /, "");
    return !/^[(（]/.test(words) && isDirection(words, before, after) ? `(${words})` : words;
  });
