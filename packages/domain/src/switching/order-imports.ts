import * as v from "valibot";
import { ImportAnswer } from "../importing/answer.ts";

/** `importId` is for undoing it, and null if nothing was added. */
export const OrderImportAnswer = v.object({ ...ImportAnswer.entries, importId: v.nullable(v.string()) });
export type OrderImportAnswer = v.InferOutput<typeof OrderImportAnswer>;

/** A file's orders that are still in the shop. */
export const OrderImport = v.object({ id: v.string(), at: v.string(), orders: v.number() });
export type OrderImport = v.InferOutput<typeof OrderImport>;

export const UndoneImport = v.object({
  withdrawn: v.number(),
  /** The references of the orders that someone has moved or taken money for since. */
  kept: v.array(v.string()),
});
export type UndoneImport = v.InferOutput<typeof UndoneImport>;
