import * as v from "valibot";
import { MobileOrLandline } from "../customers/contact.ts";

export const SubjectSearch = v.object({ phone: MobileOrLandline });

/** A customer, as the owner sees them before exporting or erasing their data. */
export const DataSubject = v.object({
  id: v.string(),
  phone: v.string(),
  names: v.array(v.string()),
  orders: v.number(),
  /** The references of the orders that stand in the way of erasing. */
  unfinished: v.array(v.string()),
  owedFils: v.number(),
});
export type DataSubject = v.InferOutput<typeof DataSubject>;
