import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { listOf, wholeNumber } from "../input/fields.ts";
import { invoiceKinds } from "./invoice.ts";

const Kind = v.picklist(invoiceKinds);

export const Serial = v.message(wholeNumber(0, 999_999_999), () => m.restore_serial_unreadable());

/** The last of each kind that was issued outside our records: by the old system, or before a restore lost it. */
export const LastSerials = listOf(v.object({ kind: Kind, serial: Serial }), invoiceKinds.length);
export type LastSerials = v.InferOutput<typeof LastSerials>;

export const NumberingRequest = v.object({ lastSerials: LastSerials });

export const DocumentSeries = v.object({
  kind: Kind,
  lastSerial: v.number(),
  nextNumber: v.string(),
  /** The first that Hamper issued. From then on the series is fixed. */
  firstNumber: v.nullable(v.string()),
});
export type DocumentSeries = v.InferOutput<typeof DocumentSeries>;

/** "12" and "RCT-000012" are the same, and nothing is 0. Words, or two numbers, are not a number. */
export function serialIn(typed: string): number {
  const text = plainDigits(typed).trim();
  return text ? Number(/^\D*(\d+)$/.exec(text)?.[1]) : 0;
}
