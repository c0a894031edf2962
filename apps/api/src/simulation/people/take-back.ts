import { latestMove } from "@hamper/domain/orders/moves";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isRefusal } from "./insist.ts";
import type { Person } from "./person.ts";
import { planErrand } from "./screen.ts";
import { words } from "./words.ts";

type Named = Pick<OrderView, "id" | "ref_no">;

/** A wrong move is noticed while Undo is on offer, or within the hour. */
export function noticeMistake(order: Named, me: Person, eventId: number | null): void {
  const { api, random } = me;
  if (eventId === null) return;
  const undo = (): Promise<unknown> =>
    api("POST /api/orders/:id/actions", { params: { id: order.id }, body: { action: "take_back", eventId } });
  if (random.chance(0.5)) planErrand(me, random.below(10) / 60, "undo", order.ref_no, undo);
  else planErrand(me, 1 + random.below(60), "takeBack", order.ref_no, () => takeBack(order, me, eventId));
}

/** Takes back the move that the history shows as the latest. */
export async function takeBackLastStep(order: Named, me: Person): Promise<void> {
  const move = latestMove(await me.api("GET /api/orders/:id/history", { params: { id: order.id } }));
  if (move) await takeBack(order, me, move.id);
}

/** With a reason, and into a slot that has filled meanwhile if need be. */
async function takeBack({ id }: Named, { api, random }: Person, eventId: number): Promise<void> {
  const body = { action: "take_back", eventId, note: random.pick(words.mistaken) } as const;
  try {
    await api("POST /api/orders/:id/actions", { params: { id }, body });
  } catch (error) {
    if (!isRefusal(error, "slot_full")) throw error;
    await api("POST /api/orders/:id/actions", { params: { id }, body: { ...body, override: true } });
  }
}
