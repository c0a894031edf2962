import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { canMove } from "@hamper/domain/orders/transitions";
import { chooseNewSlots } from "../choose-slots.ts";
import { mistakes, planErrand } from "../screen.ts";
import { noticeMistake, takeBackLastStep } from "../take-back.ts";
import { words } from "../words.ts";
import type { Clerk } from "./clerk.ts";
import { countItems, isInShop } from "./shop-errands.ts";

/** Pressing the wrong thing, or the right thing on the wrong row. */
export const wrongMoves = mistakes<OrderView, Clerk>({
  rejectByMistake: {
    chance: 0.01,
    when: ({ stage }) => stage === "new",
    run: (order, me) => slip(order, me, { action: "reject", note: me.random.pick(words.rejected) }),
  },
  bulkAcceptByMistake: { chance: 0.02, when: ({ stage }) => stage === "new", run: bulkAcceptByMistake },
  cancelByMistake: {
    chance: 0.003,
    when: ({ stage }) => canMove(stage, "cancel"),
    run: (order, me) => slip(order, me, { action: "cancel", note: me.random.pick(words.cancelled) }),
  },
  moveByMistake: {
    chance: 0.003,
    when: ({ stage }) => canMove(stage, "cancel"),
    async run(order, me): Promise<void> {
      const slots = await chooseNewSlots(me, order);
      await slip(order, me, { action: "reschedule", ...slots, note: me.random.pick(words.moved) });
    },
  },
  itemiseByMistake: {
    chance: 0.01,
    when: (order) => isInShop(order) || order.stage === "ready",
    run: (order, me) => slip(order, me, { action: "itemise", ...countItems(order, me) }),
  },
  handOverByMistake: {
    chance: 0.02,
    when: ({ stage }) => stage === "ready" || stage === "out_for_delivery",
    run: (order, me) => slip(order, me, { action: "set_status", status: "delivered" }),
  },
  takeBackLastStep: { chance: 0.005, when: ({ stage }) => stage !== "new", run: takeBackLastStep },
  takeBackTwoSteps: {
    chance: 0.003,
    when: ({ pickup_leg }) => pickup_leg.technician !== null,
    run: (order, me) => takeBackLastStep(order, me).then(() => takeBackLastStep(order, me)),
  },
});

async function slip(order: OrderView, me: Clerk, action: ActionInput): Promise<void> {
  const { id, version } = order;
  const body = { ...action, version };
  noticeMistake(order, me, (await me.api("POST /api/orders/:id/actions", { params: { id }, body })).eventId);
}

/** It takes every new booking with it. The report offers Undo at once, and Take back for as long as it is open. */
async function bulkAcceptByMistake({ ref_no }: OrderView, me: Clerk): Promise<void> {
  const { api, random } = me;
  const { data: rows } = await api("GET /api/orders", { query: { status: "new", limit: 3 } });
  const results = await api("POST /api/bulk-actions", {
    body: {
      action: "accept_and_assign",
      targets: rows.map(({ id, version }) => ({ id, version, leg: "pickup" as const })),
    },
  });
  const targets = rows
    .map(({ id }, index) => ({ id, eventIds: results[index]?.eventIds ?? [] }))
    .filter(({ eventIds }) => eventIds.length > 0);
  const minutes = random.pick([0.1, 0.1, 5]);
  const note = minutes < 1 ? undefined : random.pick(words.mistaken);
  planErrand(me, minutes, "bulkUndo", ref_no, () =>
    api("POST /api/bulk-take-backs", { body: { targets, note } }),
  );
}
