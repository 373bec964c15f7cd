// A screen as a decision, with what is sent for each answer. Only what the game would take is listed.
import { type Decision, type DeckCard, title, withoutUpgrade, withUpgrade } from "../../game/index.ts";
import type { Choice, Label, Labels } from "../link.ts";
import type { Post } from "./actions.ts";
import { type Order, order } from "./orders.ts";
import { plain } from "./texts.ts";
import type { Card } from "./wire.ts";

export interface Screen extends Pick<Choice, "labels" | "objection"> {
  decision: Decision;
  /** In the order of the decision's answers. */
  orders: Order[];
  leave?: Order;
}

export type Row = Label & { order: Order };
export type Exit = { button: Labels["leave"]; order: Order };
/** Over each kind of decision, so that a kind keeps its own fields. */
type Asked<Kind = Decision> = Kind extends Decision ? Omit<Kind, "canLeave"> : never;

export function screen(
  asked: Asked,
  rows: readonly Row[],
  exit?: Exit,
  heading?: Pick<Labels, "prompt" | "picked">,
): Screen {
  const options = rows.map(({ name, description }) => ({ name, description: description && plain(description) }));
  return {
    decision: { ...asked, canLeave: exit !== undefined },
    labels: { ...heading, options, leave: exit?.button },
    orders: rows.map((row) => row.order),
    leave: exit?.order,
  };
}

export const exitIf = (
  allowed: boolean | undefined,
  button: Exit["button"],
  action: Post["action"],
  more?: Partial<Order>,
): Exit | undefined => (allowed ? { button, order: order({ action }, more) } : undefined);

/** An enchantment comes as the name of its class, such as PerfectFit, and with no amount. */
export const deckCardOf = ({
  id,
  is_upgraded: upgraded = false,
  enchantment,
}: Pick<Card, "id" | "is_upgraded" | "enchantment">): DeckCard => ({
  id,
  upgraded,
  ...(enchantment && {
    enchantment: { id: enchantment.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase(), amount: 1 },
  }),
});

export const cardTitle = ({ id, name, is_upgraded }: Card): string =>
  withUpgrade(withoutUpgrade(name || title(id)), is_upgraded);
