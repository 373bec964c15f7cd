// The settings that belong to the account, and so follow the player from machine to machine.
import * as z from "zod";

/** By the game's own codes. */
export const LANGUAGES = {
  eng: "English",
  zhs: "Simplified Chinese",
  zht: "Traditional Chinese",
  deu: "German",
  fra: "French",
  ita: "Italian",
  spa: "Spanish (Spain)",
  esp: "Spanish (Latin America)",
  ptb: "Portuguese (Brazil)",
  pol: "Polish",
  rus: "Russian",
  tur: "Turkish",
  ind: "Indonesian",
  tha: "Thai",
  jpn: "Japanese",
  kor: "Korean",
} as const;
export type Language = keyof typeof LANGUAGES;

export const Settings = z.object({
  language: z.enum(Object.keys(LANGUAGES) as Language[]),
  temperament: z.enum(["lenient", "normal", "strict"]),
  crossRunMemory: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = { language: "eng", temperament: "normal", crossRunMemory: true };
