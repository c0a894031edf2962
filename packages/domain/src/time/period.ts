import { m } from "@hamper/messages";
import * as v from "valibot";
import { CalendarDate } from "./calendar-date.ts";

/** Dubai days, both included. */
export const Period = v.object({ from: CalendarDate, to: CalendarDate });
export type Period = v.InferOutput<typeof Period>;

/** An end that is left out has no limit. */
export const OpenPeriod = v.partial(Period);
export type OpenPeriod = v.InferOutput<typeof OpenPeriod>;

/** Refuses a period that ends before it starts. */
export function runsForward<Query extends OpenPeriod>(): v.RawCheckAction<Query> {
  return v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { value: input } = dataset;
    if (!input.from || !input.to || input.from <= input.to) return;
    addIssue({
      message: m.date_range_backward(),
      path: [{ type: "object", origin: "value", input, key: "to", value: input.to }],
    });
  });
}
