import * as v from "valibot";
import { Id, line, maxCommentLength, wholeNumber } from "../input/fields.ts";
import { inPersonMethods } from "../payments/methods.ts";
import { SentTap } from "./tap.ts";

const AnyNote = v.pipe(
  v.fallback(v.string(), ""),
  v.transform((note) => note.slice(0, maxCommentLength).replace(/[\0\p{Cs}]/gu, "")),
);

/** A tap that was refused. Its figures are taken as they come, for a person to judge. */
export const HandedInTap = v.object({
  ...SentTap.entries,
  /** All that the office has to go by, if the order is unknown. */
  reference: v.optional(line(20)),
  deed: v.variant("kind", [
    v.object({ kind: v.picklist(["start", "arrive"]) }),
    v.object({
      kind: v.literal("complete"),
      bagCount: v.fallback(v.number(), 0),
      payment: v.optional(
        v.object({
          method: v.picklist(inPersonMethods),
          amountFils: wholeNumber(0, Number.MAX_SAFE_INTEGER),
        }),
      ),
      note: v.optional(AnyNote),
    }),
    v.object({ kind: v.literal("fail"), note: v.optional(AnyNote, "") }),
    v.object({ kind: v.literal("undo"), tapId: Id }),
  ]),
});
export type HandedInTap = v.InferOutput<typeof HandedInTap>;
