import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, maxCommentLength, required, text, wholeNumber } from "../input/fields.ts";
import { maxBags } from "../orders/leg.ts";
import { InPersonPayment } from "../payments/payment.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import { Round, type StopState } from "./stop.ts";

/** What a technician can say about a stop. */
export const TapAction = v.variant("kind", [
  v.object({ kind: v.picklist(["start", "arrive"]) }),
  v.object({
    kind: v.literal("complete"),
    bagCount: wholeNumber(1, maxBags),
    payment: v.optional(InPersonPayment),
    note: v.optional(text(maxCommentLength)),
  }),
  v.object({ kind: v.literal("fail"), note: required(text(maxCommentLength), m.reason_required) }),
  v.object({ kind: v.literal("undo"), tapId: Id }),
]);
export type TapAction = v.InferOutput<typeof TapAction>;

/** Milliseconds since 1970 by the phone's clock, which may be wrong. */
const PhoneTime = v.pipe(v.number(), v.safeInteger());

/** An action, where and when. The phone makes up the `id`, so that a tap sent twice counts once. */
export const Tap = v.object({
  id: Id,
  orderId: Id,
  leg: v.picklist(legKinds),
  attempt: wholeNumber(1, 9999),
  /** Phones store and send it under this name. */
  deed: TapAction,
  tappedAt: PhoneTime,
});
export type Tap = v.InferOutput<typeof Tap>;

/** It names its technician, because a shared phone may have changed hands while the tap waited. */
export const SentTap = v.object({ ...Tap.entries, technicianId: Id, sentAt: PhoneTime });
export type SentTap = v.InferOutput<typeof SentTap>;

/** "redundant": the office had already recorded the same. "conflict": it was passed to the office instead. */
const tapResults = ["applied", "redundant", "conflict"] as const;
export type TapResult = (typeof tapResults)[number];

export const TapAnswer = v.object({
  result: v.picklist(tapResults),
  /** Why it was a conflict. */
  reason: v.nullable(v.string()),
  round: Round,
});
export type TapAnswer = v.InferOutput<typeof TapAnswer>;

/** The one big button of a stop in each state. */
export const nextTapKinds: Partial<Record<StopState, "start" | "arrive" | "complete">> = {
  assigned: "start",
  started: "arrive",
  arrived: "complete",
};

export function noteOf(action: TapAction): string | undefined {
  return "note" in action ? action.note : undefined;
}

type Described = { kind: TapAction["kind"]; bagCount?: number | null };

/** A tap in a few words, leaving out its note. */
export function describeTap({ deed, leg }: { deed: Described; leg: LegKind }): string {
  switch (deed.kind) {
    case "start":
      return m.stops_state_started();
    case "arrive":
      return m.stops_arrived();
    case "complete":
      return (leg === "pickup" ? m.stops_collected_bags : m.stops_delivered_bags)({
        count: deed.bagCount ?? 0,
      });
    case "fail":
      return m.stops_fail();
    case "undo":
      return m.stops_undo();
  }
}
