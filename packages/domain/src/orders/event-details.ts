import { isCorrected } from "../customers/correction.ts";
import { totalsOf } from "../pricing/totals.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { windowText } from "../scheduling/slot.ts";
import type { Action } from "./action.ts";
import { hasRates } from "./change-zone.ts";
import { type EventDetails, editableParts } from "./history.ts";
import type { Order } from "./order.ts";

/** What the history keeps of an action, besides its name. */
export function eventDetails(action: Action, before: Order, after: Order): EventDetails {
  switch (action.action) {
    case "assign":
      return { leg: action.leg, technicianId: action.technicianId };
    case "arrive":
      return { leg: action.leg };
    case "send_quote":
      return { amountFils: action.amountFils };
    case "complete_pickup":
    case "mark_delivered":
      return { bagCount: action.bagCount };
    case "itemise":
    case "approve_bill":
    case "refuse_bill":
      return { amountFils: totalsOf(after.lines).totalFils };
    case "clear_flag":
      return { flag: action.flag };
    case "edit":
      return {
        edited: [
          ...editableParts.filter((part) => JSON.stringify(before[part]) !== JSON.stringify(after[part])),
          ...(hasRates(before, after) ? [] : ["rates" as const]),
        ],
        ...(isCorrected(before.contact, after.contact) && { newLink: true }),
      };
    case "reschedule": {
      const moved = legKinds.filter((kind) => after[kind].attempt > before[kind].attempt);
      const slots = moved.map((leg) => ({ leg, date: after[leg].date, time: windowText(after[leg]) }));
      return { slots, askedBy: action.askedBy };
    }
    default:
      return {};
  }
}
