import { m } from "@hamper/messages";
import * as v from "valibot";
import { readPhone } from "../customers/phone.ts";
import { plainDigits } from "../input/digits.ts";
import { toFils } from "../money/fils.ts";
import { amountAsTyped, TypedAmount } from "../money/typed-amount.ts";
import { Refusal } from "../refusal.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import { headingKey } from "./columns.ts";
import { excerpt } from "./sheet.ts";
import type { CellReader } from "./table.ts";
import { dateReadings, readTime, splitMoment } from "./written-date.ts";

export function textCell(limit: number): CellReader<string> {
  return (text) => (text.length > limit ? refuse(m.import_too_long({ limit })) : text);
}

/** E.164, and of two numbers the first. A column of numbers may have been saved with decimals. */
export const phoneCell: CellReader<string> = (text) =>
  readPhone(text.replace(/[.,]0{1,2}$|[/,;،](?=(\P{N}{0,3}\p{N}){7}).*/u, "")) ??
  refuse(
    (/^\d([.,]\d+)?e\+?\d+$/i.test(text) ? m.import_phone_shortened : m.import_phone_invalid)({
      text: excerpt(text),
    }),
  );

/** Reads a cell as a form reads what is typed. */
export function typedCell<Value>(schema: v.GenericSchema<string, Value>): CellReader<Value> {
  return (text) => {
    const { success, output, issues } = v.safeParse(schema, text.slice(0, 1000));
    return success
      ? output
      : refuse(m.import_cell_invalid({ text: excerpt(text), problem: issues[0].message }));
  };
}

const typedAmountCell = typedCell(TypedAmount);

/** Fils. A formula's result is rounded as its sheet shows it, but in a text file 13.125 could be thousands. */
export const amountCell: CellReader<number> = (text, context) => {
  const isComputed = /^\d{1,9}\.\d{2,20}[1-9]$/.test(text) && (context.isWorkbook || !/\.\d{3}$/.test(text));
  return typedAmountCell(isComputed ? amountAsTyped(toFils(Number(text))) : text, context);
};

/** A time after the date is passed over. */
export const dateCell: CellReader<IsoDate> = (text, { today, dateOrder }) => {
  checkDubaiTime(text);
  const readings = dateReadings(text, today);
  const [date, other] = new Set(Object.values(readings).filter(Boolean));
  if (!date) return refuse(m.import_date_invalid({ text: excerpt(text) }));
  if (!dateOrder) return other ? refuse(m.import_date_doubtful({ text })) : date;
  return readings[dateOrder] ?? refuse(m.import_date_other_order({ text }));
};

/** Minutes since midnight. A date before the time is passed over. */
export const timeCell: CellReader<number> = (text) => {
  checkDubaiTime(text);
  return readTime(text) ?? refuse(m.import_time_invalid({ text: excerpt(text) }));
};

/** A date, with its time if the cell has one. */
export const momentCell: CellReader<{ date: IsoDate; minute?: number }> = (text, context) => ({
  date: dateCell(text, context),
  minute: splitMoment(text).time ? timeCell(text, context) : undefined,
});

/** One of a few values, each with the words for it. Case and punctuation are ignored. */
export function choiceCell<Value>(
  choices: [Value, string[]][],
  unknown: (cell: { text: string }) => string,
): CellReader<Value> {
  const wordOf = (text: string): string =>
    /\p{L}/u.test(text) ? headingKey(text.replace(/[()]/g, "")) : plainDigits(text);
  const values = new Map(choices.flatMap(([value, words]) => words.map((word) => [wordOf(word), value])));
  return (text) => values.get(wordOf(text)) ?? refuse(unknown({ text: excerpt(text) }));
}

export const yesWords = ["yes", "y", "true", "1", "✓", "✔", "نعم"];
export const noWords = ["no", "n", "false", "0", "لا"];

export const yesNoCell: CellReader<boolean> = choiceCell(
  [
    [true, yesWords],
    [false, noWords],
  ],
  m.import_not_yes_or_no,
);

function checkDubaiTime(text: string): void {
  if (!/^\+04:?00$/.test(splitMoment(text).offset ?? "+0400"))
    refuse(m.import_time_elsewhere({ text: excerpt(text) }));
}

function refuse(reason: string): never {
  throw new Refusal("invalid", reason);
}
