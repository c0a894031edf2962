import * as v from "valibot";
import { paymentMethods } from "../payments/methods.ts";
import { entryKinds, entryMarks, type Posting } from "../payments/payment.ts";
import { actorKinds } from "../people/actor.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import type { Action } from "./action.ts";
import { askers } from "./agreed-delivery.ts";
import { FieldChange } from "./field-changes.ts";
import { stages } from "./stages.ts";

/** What was done about an order's saved card or its repeats. The order itself stays as it is. */
type Arrangement = "remove_card" | "skip_repeat" | "restore_repeat" | "stop_series";

export type EventName =
  | Arrangement
  | Action["action"]
  | Posting["kind"]
  | "correct_entry"
  | "book"
  | "undo"
  | "load_bags"
  | ClaimEvent
  | SwitchEvent;
/** An order that was already in the shop was entered, retyped, or found to be a mistake. */
type SwitchEvent = "carry_over" | "mend_carry_over" | "withdraw";

type ClaimEvent = "accept_claim" | "set_aside_claim" | "reopen_claim";

const EventName = v.custom<EventName>((name) => typeof name === "string");

export const editableParts = [
  "contact",
  "address",
  "deliveryAddress",
  "services",
  "quote",
  "priority",
] as const;

/** "billed" is when an estimate, which leaves the surcharge out, becomes the bill. "restored" undoes a waiver. */
const speedChanges = ["added", "dropped", "billed", "waived", "restored"] as const;
export type SpeedChange = (typeof speedChanges)[number];

/** What an event records besides the move. The history is append-only, so nothing personal belongs here. */
export const EventDetails = v.object({
  leg: v.optional(v.picklist(legKinds)),
  technicianId: v.optional(v.nullable(v.string())),
  /** Looked up when the history is read, and never stored. */
  technicianName: v.optional(v.string()),
  amountFils: v.optional(v.number()),
  /** On whatever event changed the order's total. */
  total: v.optional(v.object({ fromFils: v.number(), toFils: v.number() })),
  /** On whatever event changed what the order pays for express. */
  express: v.optional(v.picklist(speedChanges)),
  /** The same for same-day service. */
  sameDay: v.optional(v.picklist(speedChanges)),
  /** For whose sake a reschedule was made, where the office said. */
  askedBy: v.optional(v.picklist(askers)),
  /** A payment that came with a technician's tap. */
  atTheDoor: v.optional(v.boolean()),
  method: v.optional(v.picklist(paymentMethods)),
  mark: v.optional(v.picklist(entryMarks)),
  /** The entry that a `correct_entry` reversed. `amountFils` and `method` are what it should have said. */
  mistake: v.optional(
    v.object({
      kind: v.picklist(entryKinds),
      amountFils: v.number(),
      method: v.nullable(v.picklist(paymentMethods)),
    }),
  ),
  /** The reference of the order that a corrected entry went to, or came from. */
  movedTo: v.optional(v.string()),
  movedFrom: v.optional(v.string()),
  /** A payment that is a card refund, which the bank sent back. */
  returned: v.optional(v.boolean()),
  /** The day of the repeat that was skipped or restored. */
  date: v.optional(v.string()),
  /** A `carry_over` that came from a file. */
  imported: v.optional(v.boolean()),
  bagCount: v.optional(v.number()),
  /** How many there were to load, where `bagCount` is how many are in the van. */
  bagsExpected: v.optional(v.number()),
  /** The last tap of a claim, and when it was made. */
  tap: v.optional(
    v.object({ kind: v.picklist(["start", "arrive", "complete", "fail", "undo"]), at: v.string() }),
  ),
  /** What a booking said about WhatsApp messages. */
  whatsappOptIn: v.optional(v.boolean()),
  flag: v.optional(v.string()),
  /** The move that a `take_back`, or a technician's `undo`, reversed. */
  undone: v.optional(v.object({ eventId: v.number(), event: EventName })),
  /** The parts of the order that an edit changed. */
  edited: v.optional(v.array(v.picklist([...editableParts, "rates"]))),
  /** The edit corrected the phone or the email, so the order's old link is dead. */
  newLink: v.optional(v.boolean()),
  /** The slots that a reschedule moved to. */
  slots: v.optional(v.array(v.object({ leg: v.picklist(legKinds), date: v.string(), time: v.string() }))),
});
export type EventDetails = v.InferOutput<typeof EventDetails>;

export const HistoryEntry = v.object({
  id: v.number(),
  at: v.string(),
  event: EventName,
  from_stage: v.nullable(v.picklist(stages)),
  to_stage: v.picklist(stages),
  /** `name` is the person's or the API key's; a customer and the system have none. */
  actor: v.object({ kind: v.picklist(actorKinds), name: v.nullable(v.string()) }),
  changed_by: v.string(),
  note: v.string(),
  details: EventDetails,
  /** Empty once the customer has been erased. */
  changes: v.array(FieldChange),
});
export type HistoryEntry = v.InferOutput<typeof HistoryEntry>;
