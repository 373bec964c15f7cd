// Cards that an operator has made public, and how a machine that follows them has its own Worker speak from them.
import * as z from "zod";
import { Card } from "./card.ts";
import { Npc } from "./talk.ts";

export const Publicity = z.object({ isPublic: z.boolean() });
export type Publicity = z.infer<typeof Publicity>;

export const PublicVersion = z.object({
  version: z.int().positive(),
  /** Tells two versions with one number apart, after a database has been restored. */
  id: z.uuid(),
  /** False after a rollback to the built-in card. */
  hasCard: z.boolean(),
});
export type PublicVersion = z.infer<typeof PublicVersion>;

/** The version in force, for each character who has had a card published. */
export const PublicCards = z.object({ characters: z.record(z.string(), PublicVersion) });
export type PublicCards = z.infer<typeof PublicCards>;

export const PublicCardQuery = z.object({ npc: Npc, id: z.uuid() });

/** The field in which a followed card has the name that requests give it, in their `followed`. */
export const FINGERPRINT = "spirelinkFingerprint";
export const FollowedCard = z.object({ card: Card });

/** An account holds one followed card for each character, however often the source changes. The versions are the relay's. */
export const FOLLOWED = "followed/";
