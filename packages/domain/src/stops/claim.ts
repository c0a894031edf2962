import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, maxCommentLength, required, text } from "../input/fields.ts";
import { stages } from "../orders/stages.ts";
import { inPersonMethods } from "../payments/methods.ts";
import { EntryView } from "../payments/payment.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { isRealDate } from "../time/dubai-time.ts";
import { claimCauses } from "./claim-cause.ts";

/** "withdrawn": the driver undid every tap of it, or carried on with the stop once it was theirs again. */
const claimStatuses = ["open", "accepted", "set_aside", "withdrawn"] as const;
export type ClaimStatus = (typeof claimStatuses)[number];

export const claimStatusLabels: Record<ClaimStatus, () => string> = {
  open: m.claims_open,
  accepted: m.claims_accepted,
  set_aside: m.claims_was_set_aside,
  withdrawn: m.claims_withdrawn,
};

const ClaimStep = v.object({
  tapId: v.string(),
  kind: v.picklist(["start", "arrive", "complete", "fail", "undo"]),
  at: v.string(),
  bagCount: v.nullable(v.number()),
  note: v.string(),
  hasPhoto: v.boolean(),
});
export type ClaimStep = v.InferOutput<typeof ClaimStep>;

/** One technician's run of taps on one stop that could not be applied, as the office sees it. */
export const Claim = v.object({
  id: v.string(),
  /** Null if the laundry has no such order, as after a backup was restored. */
  orderId: v.nullable(v.string()),
  reference: v.string(),
  leg: v.picklist(legKinds),
  technicianName: v.string(),
  cause: v.picklist(claimCauses),
  status: v.picklist(claimStatuses),
  /** Without what the driver undid within the run. */
  steps: v.array(ClaimStep),
  /** `recorded`: it is in the ledger, and so in the driver's cash-up. */
  payments: v.array(
    v.object({ method: v.picklist(inPersonMethods), amountFils: v.number(), recorded: v.boolean() }),
  ),
  /** For an open claim, what accepting would change, or else the `obstacle` to that. */
  effect: v.nullable(
    v.object({
      stage: v.nullable(v.picklist(stages)),
      revives: v.boolean(),
      totalFils: v.nullable(v.number()),
      /** Another technician, who would lose the stop. */
      takenFrom: v.nullable(v.string()),
      /** The technician's earlier figure, which this claim undoes or replaces. */
      struckFils: v.number(),
      /** The office's payment that may be this claim's money over again. */
      recordedTwice: v.nullable(EntryView),
    }),
  ),
  obstacle: v.nullable(v.string()),
  decision: v.nullable(v.object({ by: v.string(), at: v.string(), note: v.string() })),
});
export type Claim = v.InferOutput<typeof Claim>;

/** An order's claims, or those of a day. With neither, the open ones. */
export const ClaimQuery = v.object({
  orderId: v.optional(Id),
  date: v.optional(v.pipe(v.string(), v.check(isRealDate))),
});
export type ClaimQuery = v.InferOutput<typeof ClaimQuery>;

export const SetAside = v.object({
  note: required(text(maxCommentLength), m.reason_required),
  /** Where the claim brought money, someone must say whether it really changed hands. */
  moneyTaken: v.optional(v.boolean()),
});
export type SetAside = v.InferOutput<typeof SetAside>;

/** What a technician sees of their own claim. `note` is why it was set aside. */
export const OwnClaim = v.object({
  ...v.pick(Claim, ["id", "orderId", "reference", "leg", "status"]).entries,
  last: v.pick(ClaimStep, ["kind", "bagCount"]),
  note: v.string(),
});
export type OwnClaim = v.InferOutput<typeof OwnClaim>;
