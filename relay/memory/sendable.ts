/** Text as it leaves this machine: cut to whole characters, and with no Steam id, by which co-op may name a teammate. */
export const sendable = (text: string, limit: number): string =>
  text
    .replace(/(?<!\d)7656119\d{10}(?!\d)/g, "a player")
    .slice(0, limit)
    .replace(/\p{Surrogate}/gu, "");
