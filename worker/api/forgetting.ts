// A character who has forgotten the player knows nothing from before a certain time. Visits are too many to rewrite, so
// whatever reads them goes by their dates.

export interface MayForget {
  forgot?: { at: number };
}

/** 0 for a character who remembers it all. */
export const remembersFrom = (bond: MayForget | undefined): number => bond?.forgot?.at ?? 0;

export const isForgotten = (bond: MayForget | undefined, at: number): boolean =>
  remembersFrom(bond) > 0 && at < remembersFrom(bond);
