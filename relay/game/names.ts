import { titleOf } from "../../worker/api/title.ts";
import { CHARACTERS } from "./characters.ts";

const OWN_BASIC = new RegExp(`^(STRIKE|DEFEND)_(${Object.keys(CHARACTERS).join("|")})$`);

/** STRIKE_IRONCLAD gives Strike, and TWIN_STRIKE gives Twin Strike. */
export const title = (id: string): string => titleOf(id.replace(OWN_BASIC, "$1"));

/** In English, an id is the name in capitals: Gambler's Brew gives GAMBLERS_BREW. */
export const idOf = (name: string): string =>
  name
    .trim()
    .toUpperCase()
    .replace(/['’!?.,]/g, "")
    .replace(/[\s-]+/g, "_");

/** An id or a name, with a + for an upgrade. */
export const withUpgrade = (name: string, upgraded: boolean | undefined): string => (upgraded ? `${name}+` : name);

export const withoutUpgrade = (name: string): string => name.replace(/\+\d*$/, "");

export const restOptionName = (id: string): string => (id === "HEAL" ? "Rest" : title(id));
