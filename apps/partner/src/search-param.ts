import { maxNameLength } from "@hamper/domain/input/fields";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import * as v from "valibot";

/** A parameter of the page's address. Addresses get edited and cut short, so a bad value reads as none. */
export function searchParam<Value extends string>(
  schema: v.GenericSchema<Value>,
): v.GenericSchema<Value | undefined> & v.OptionalSchema<v.GenericSchema<Value | undefined>, undefined> {
  return v.optional(v.fallback(v.optional(schema), undefined));
}

export const DayParam = searchParam(v.pipe(v.string(), v.check(isRealDate)));

export const WordsParam = searchParam(v.pipe(v.string(), v.maxLength(maxNameLength)));

/** The cursors that led to this page of a list, joined by dots, so that it gives the way back too. */
export const PageParam = searchParam(
  v.pipe(v.string(), v.regex(/^\d{1,15}(_[\w-]+)?(\.\d{1,15}(_[\w-]+)?)*$/)),
);

export function cursorOf(page: string | undefined): string | undefined {
  return page?.split(".").at(-1);
}
