import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import type { ActionOf, Edit, ForwardAction } from "./action.ts";
import { approveBill, refuseBill, withoutOldRefusal } from "./approval.ts";
import { failLeg, reschedule } from "./attempts.ts";
import { followArea, takeZoneRates } from "./change-zone.ts";
import { checkTotal } from "./check-price.ts";
import type { Circumstances, Outcome } from "./circumstances.ts";
import { withDerivedFlags } from "./derived-flags.ts";
import { editServices } from "./edit-services.ts";
import { withFlag, withoutFlag } from "./flags.ts";
import { isErased } from "./is-erased.ts";
import { itemise } from "./itemise.ts";
import type { Leg } from "./leg.ts";
import { legMoves } from "./leg-moves.ts";
import { mergeEdit, mergeItemisation, mergeReschedule } from "./merge-action.ts";
import { moveTo } from "./move-to.ts";
import type { Order } from "./order.ts";
import { checkMove, checkStatus, notAllowed, openLeg } from "./preconditions.ts";
import { isClosed, stageViews } from "./stages.ts";
import { type Move, stageForStatus, transitions } from "./transitions.ts";
import { withoutRepeatedAddress } from "./without-repeated-address.ts";

/** Applies one action to an order, or refuses it. Every move passes through here. */
export function act(order: Order, action: ForwardAction, circumstances: Circumstances): Outcome {
  const result = apply(order, action, circumstances);
  const outcome = "endedAttempts" in result ? result : { order: result, endedAttempts: [] };
  if ("expectedTotalFils" in action) checkTotal(outcome.order, action.expectedTotalFils);
  return { ...outcome, order: withDerivedFlags(withoutOldRefusal(outcome.order)) };
}

function apply(order: Order, action: ForwardAction, circumstances: Circumstances): Order | Outcome {
  const { now, settings, priceList = [] } = circumstances;
  switch (action.action) {
    case "set_status":
      if (action.status === stageViews[order.stage].status) return order;
      checkStatus(order.stage, action.status);
      return moveTo(order, stageForStatus(order.stage, action.status), now);
    case "send_quote": {
      const quote = { amountFils: action.amountFils, note: action.note ?? "", accepted: false };
      return { ...move(order, action.action, now), quote };
    }
    case "complete_pickup":
      return withLeg(move(order, action.action, now), "pickup", { bagCount: action.bagCount ?? null });
    case "mark_delivered":
      return countDeliveredBags(move(order, action.action, now), action.bagCount, action.note);
    case "fail_pickup":
    case "fail_delivery":
    case "dispute_delivery":
      return failLeg(order, action.action, now);
    case "reschedule":
      return reschedule(order, mergeReschedule(order, action, circumstances.settings, now), circumstances);
    case "assign":
      return assign(order, action, now);
    case "arrive":
      return arrive(order, action.leg, now);
    case "edit":
      return edit(order, mergeEdit(order, action), circumstances);
    case "itemise":
      return itemise(order, mergeItemisation(order, action), { services: settings.services, priceList });
    case "approve_bill":
      return approveBill(order, action.totalFils);
    case "refuse_bill":
      return refuseBill(order, action.totalFils);
    case "clear_flag":
      return withoutFlag(order, action.flag);
    case "note":
      return order;
    default:
      return move(order, action.action, now);
  }
}

function move(order: Order, name: Move, now: Date): Order {
  checkMove(order, name);
  return moveTo(order, transitions[name].to, now);
}

function assign(order: Order, { leg: kind, technicianId }: ActionOf<"assign">, now: Date): Order {
  const leg = openLeg(order, kind);
  if (technicianId === leg.technicianId) return order;
  if (technicianId) {
    // Whoever takes a stop over starts it afresh. Laundry that has gone out for delivery is still out.
    const stage = kind === "pickup" && order.stage === "pickup_started" ? "pickup_dispatched" : order.stage;
    const afresh = leg.technicianId && { startedAt: null, arrivedAt: null };
    const taken = withLeg(order, kind, {
      mode: "van",
      technicianId,
      assignedAt: leg.assignedAt ?? now,
      ...afresh,
    });
    return afresh ? { ...taken, stage } : taken;
  }
  if (leg.startedAt) throw new Refusal("status_conflict", m.leg_under_way());
  // A dispatched stop that loses its technician has to be dispatched again.
  const dispatched = order.stage === transitions[legMoves[kind].dispatch].to;
  const stage = dispatched ? transitions[legMoves[kind].fail].to : order.stage;
  return withLeg({ ...order, stage }, kind, { technicianId: null, assignedAt: null });
}

/** Arriving at a stop that was never started starts it too. */
function arrive(order: Order, kind: LegKind, now: Date): Order {
  const leg = openLeg(order, kind);
  const started = leg.startedAt ? order : move(order, legMoves[kind].start, now);
  return withLeg(started, kind, { arrivedAt: leg.arrivedAt ?? now });
}

function countDeliveredBags(order: Order, delivered: number | undefined, reason: string | undefined): Order {
  const collected = order.pickup.bagCount;
  const counted = withLeg(order, "delivery", { bagCount: delivered ?? null });
  if (delivered === undefined || collected === null || delivered === collected) return counted;
  if (!reason) throw new Refusal("invalid", m.bag_count_needs_reason({ collected, delivered }), "note");
  return withFlag(counted, "bag_count_differs");
}

function edit(order: Order, changes: Edit, circumstances: Circumstances): Order {
  // An invoice or a link may prove to have gone to the wrong name long after the order has ended.
  const { address, deliveryAddress, priority, selectedServices, addedServices, zoneRates } = changes;
  const isContactOnly =
    !address &&
    deliveryAddress === undefined &&
    !priority &&
    !selectedServices &&
    !addedServices &&
    !zoneRates;
  if (isErased(order) || (isClosed(order.stage) && !isContactOnly)) throw notAllowed(order.stage);
  const edited = {
    ...order,
    contact: changes.customerDetails ?? order.contact,
    ...withoutRepeatedAddress({
      address: address ?? order.address,
      deliveryAddress: deliveryAddress === undefined ? order.deliveryAddress : deliveryAddress,
    }),
    priority: priority ?? order.priority,
  };
  if (order.deliveryAddress && order.delivery.startedAt && !legAddress(edited, "delivery"))
    throw new Refusal("status_conflict", m.move_needs_address(), "deliveryAddress");
  const placed = followArea(order, edited, circumstances);
  return editServices(
    zoneRates ? takeZoneRates(placed, circumstances) : placed,
    changes,
    circumstances.settings,
  );
}

function withLeg(order: Order, kind: LegKind, changes: Partial<Leg>): Order {
  return { ...order, [kind]: { ...order[kind], ...changes } };
}
