import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Random } from "@hamper/domain/solver/random";
import type { Counted } from "../plan.ts";
import type { Errands } from "../screen.ts";
import { hoursSince, hoursUntil } from "../timing.ts";
import { words } from "../words.ts";
import { act, type Clerk } from "./clerk.ts";
import { saveForm } from "./save-form.ts";

type Count = { items: Counted[]; discount: { amountFils: number; reason: string } | null };

export const isInShop = ({ stage }: OrderView): boolean => stage === "picked_up" || stage === "cleaning";

/** Counting and cleaning. */
export const shopErrands: Errands<OrderView, Clerk> = {
  recount: { chance: 0.015, when: ({ stage }) => stage === "ready", run: itemise },
  rework: {
    chance: 0.01,
    when: ({ stage }) => stage === "ready",
    run: (order, me) => act(me, order, { action: "rework", note: me.random.pick(words.reworked) }),
  },
  itemise: {
    when: (order) => isInShop(order) && !order.lines.some(({ kind }) => kind === "item"),
    run: itemise,
  },
  checkCustomersCount: {
    chance: 0.2,
    when: (order) => isInShop(order) && order.counted_by_customer,
    run: itemise,
  },
  startCleaning: {
    chance: 0.2,
    when: ({ stage }) => stage === "picked_up",
    run: (order, me) => act(me, order, { action: "start_cleaning" }),
  },
  markReady: {
    when: (order, me) =>
      isInShop(order) &&
      hoursSince(me, order.pickup_leg.finished_at) > 2 &&
      hoursUntil(me, order, "delivery") < 20,
    run: (order, me) => act(me, order, { action: "mark_ready" }),
  },
};

export function itemise(order: OrderView, me: Clerk): Promise<unknown> {
  const counted = countItems(order, me);
  return saveForm(order, me, (shown) => ({ action: "itemise", ...counted, was: countOn(shown) }));
}

export function countItems(order: OrderView, { random, plan }: Clerk): Count {
  const { countFor = count } = plan.habits;
  const items = order.services.flatMap(({ id }) => countFor(id, random));
  if (random.chance(0.15)) items.push({ name: random.pick(words.oneOffItems), priceFils: 1250, quantity: 1 });
  const discount = random.chance(0.05) ? { amountFils: 500, reason: random.pick(words.goodwill) } : null;
  return { items, discount };
}

function countOn({ lines }: OrderView): Count {
  const items = lines
    .filter(({ kind }) => kind === "item")
    .map(({ id, name, unit_price, kg, quantity }) => ({
      ...(id ? { id } : { name, priceFils: toFils(unit_price ?? 0) }),
      ...(kg ? { grams: Math.round(kg * 1000) } : { quantity: quantity ?? 0 }),
    }));
  const discount = lines.find(({ kind }) => kind === "discount");
  return {
    items,
    discount: discount ? { amountFils: -toFils(discount.amount ?? 0), reason: discount.note } : null,
  };
}

function count(serviceId: string, random: Random): Counted[] {
  const some = (id: string, most: number): Counted => ({ id, quantity: 1 + random.below(most) });
  switch (serviceId) {
    case "wash-fold":
      return [{ id: serviceId, grams: 3000 + 100 * random.below(70) }];
    case "clean-iron":
    case "old:description":
      return [
        some("item:shirt", 6),
        some(`item:${random.pick(["trousers", "kandura", "abaya", "dress", "suit"])}`, 3),
      ];
    case "duvets-bulky":
      return [some("item:duvet", 2)];
    default:
      return [some(serviceId, 9)];
  }
}
