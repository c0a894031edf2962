import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Errands } from "../screen.ts";
import { hoursSince } from "../timing.ts";
import { words } from "../words.ts";
import { act, type Clerk } from "./clerk.ts";

const isNew = ({ stage }: OrderView): boolean => stage === "new";

/** Answering a new booking. */
export const bookingErrands: Errands<OrderView, Clerk> = {
  rejectDuplicate: {
    when: (order) => isNew(order) && order.flags.includes("possible_duplicate"),
    run: (order, me) => act(me, order, { action: "reject", note: me.random.pick(words.bookedTwice) }),
  },
  reject: {
    chance: 0.015,
    when: isNew,
    run: (order, me) => act(me, order, { action: "reject", note: me.random.pick(words.rejected) }),
  },
  requestQuote: {
    chance: 0.08,
    when: isNew,
    run: (order, me) => act(me, order, { action: "request_quote" }),
  },
  acceptAndAssign: {
    chance: 0.1,
    when: isNew,
    run: ({ id, version }, { api }) =>
      api("POST /api/bulk-actions", {
        body: { action: "accept_and_assign", targets: [{ id, version, leg: "pickup" }] },
      }),
  },
  accept: { when: isNew, run: (order, me) => act(me, order, { action: "accept" }) },
  sendQuote: {
    when: ({ stage }) => stage === "quote_required",
    run: (order, me) =>
      act(me, order, {
        action: "send_quote",
        amountFils: 9000 + 500 * me.random.below(40),
        note: me.random.pick(words.quoted),
      }),
  },
  chaseQuote: {
    when: (order, me) => order.stage === "quote_sent" && hoursSince(me, order.updated_at) > 1,
    run: (order, me) => act(me, order, { action: "accept_quote" }),
  },
};
