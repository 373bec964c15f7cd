import { cardNameOf } from "../../worker/api/names.ts";

/** STRIKE_IRONCLAD gives Strike, and PAELS_BLOOD gives Pael's Blood. */
export const title = cardNameOf;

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
