import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Body } from "@hamper/domain/routes/call";
import { anyTicket } from "../any-ticket.ts";
import { type Errands, mistakes } from "../screen.ts";
import { words } from "../words.ts";
import { act, type Clerk } from "./clerk.ts";

const isCarried = ({ source }: OrderView): boolean => source === "carried_over";

/** An order from the old system. A coordinator is refused some of these. */
export const carriedErrands: Errands<OrderView, Clerk> = {
  ...mistakes<OrderView, Clerk>({
    retypeOldOrder: {
      chance: 0.05,
      when: isCarried,
      run: (order, me) =>
        mend(order, me, {
          totalFils: 1000 + 25 * me.random.below(400),
          stage: me.random.pick(["received", "ready"] as const),
          collects: me.random.chance(0.5),
        }),
    },
    retypeTicket: {
      chance: 0.02,
      when: isCarried,
      run: (order, me) => mend(order, me, { ticket: anyTicket(me) }),
    },
    retypeOpeningBalance: {
      chance: 0.06,
      when: isCarried,
      run: (order, me) => mend(order, me, { paidFils: 1000 * me.random.below(4) }),
    },
    withdraw: {
      chance: 0.03,
      when: isCarried,
      run: ({ id }, { api, random }) =>
        api("POST /api/orders/:id/withdraw", {
          params: { id },
          body: { note: random.pick(words.bookedTwice) },
        }),
    },
  }),
  handOverAtShop: {
    when: ({ stage, delivery_leg }) => stage === "ready" && delivery_leg.mode === "counter",
    run: (order, me) => act(me, order, { action: "set_status", status: "delivered" }),
  },
};

function mend(
  { id, version }: OrderView,
  { api }: Clerk,
  truth: Body<"PATCH /api/orders/:id/carry-over">,
): Promise<unknown> {
  return api("PATCH /api/orders/:id/carry-over", { params: { id }, body: { ...truth, version } });
}
