import type { OrderView } from "@hamper/domain/orders/order-view";
import { methodsFor } from "@hamper/domain/payments/channel-method";
import { refundableFils } from "@hamper/domain/payments/opening-balance";
import { netPaidFils } from "@hamper/domain/payments/payment";
import type { Body } from "@hamper/domain/routes/call";
import { insistWithKey } from "./insist.ts";
import type { Person } from "./person.ts";
import { words } from "./words.ts";

// Staff and keys record money through the same routes.

/** Not yet handed over, nor cancelled. */
export function isAhead({ stage, delivery_leg }: OrderView): boolean {
  return stage !== "cancelled" && delivery_leg.finished_at === null;
}

export function takePayment(
  { id, channel }: OrderView,
  { api, random }: Person,
  amountFils: number,
): Promise<unknown> {
  const method = random.pick(methodsFor({ channel }));
  return insistWithKey(random, (key) =>
    api("POST /api/orders/:id/payments", { params: { id }, body: { key, method, amountFils } }),
  );
}

export function giveCredit({ id }: OrderView, { api, random }: Person): Promise<unknown> {
  const credit = { amountFils: 100 * (1 + random.below(15)), note: random.pick(words.goodwill) };
  return insistWithKey(random, (key) =>
    api("POST /api/orders/:id/credits", { params: { id }, body: { key, ...credit } }),
  );
}

export function correctEntry(
  { id }: OrderView,
  { api, random }: Person,
  truth: Omit<Body<"POST /api/orders/:id/corrections">, "key" | "note">,
  note = random.pick(words.mistaken),
): Promise<unknown> {
  return insistWithKey(random, (key) =>
    api("POST /api/orders/:id/corrections", { params: { id }, body: { key, note, ...truth } }),
  );
}

/** Money goes back the way that it last came, as far as any is left. */
export async function refund(
  { id }: OrderView,
  { api, random }: Person,
  fils: number,
  note: string,
  stillOwed = false,
): Promise<unknown> {
  const { entries } = await api("GET /api/orders/:id/statement", { params: { id } });
  const came = entries.findLast((each) => each.method && netPaidFils(entries, each.method) > 0)?.method;
  const method = !came || came === "opening_balance" ? "cash" : came;
  const leftFils = (came === "opening_balance" ? refundableFils : netPaidFils)(entries, method);
  const request = { amountFils: Math.min(fils, leftFils), note };
  if (method !== "online_card") {
    const body = { ...request, method, stillOwed };
    return insistWithKey(random, (key) =>
      api("POST /api/orders/:id/refunds", { params: { id }, body: { key, ...body } }),
    );
  }
  const { charges } = await api("GET /api/orders/:id/card", { params: { id } });
  const charge = charges.find(({ refundableFils }) => refundableFils > 0);
  return (
    charge &&
    insistWithKey(random, (key) =>
      api("POST /api/card-charges/:id/refunds", { params: { id: charge.id }, body: { key, ...request } }),
    )
  );
}
