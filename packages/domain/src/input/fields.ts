import { m } from "@hamper/messages";
import * as v from "valibot";
import { formatNumber } from "../language/format-number.ts";

export const maxNameLength = 100;
export const maxCommentLength = 1000;

/** Free text, trimmed. PostgreSQL can store neither NUL nor half of a surrogate pair. */
export function text(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(limit, () => m.text_too_long({ limit: formatNumber(limit) })),
    v.regex(/^[^\0\p{Cs}]*$/u, () => m.text_unreadable()),
  );
}

/** Text that may end up in a subject line or a table cell: line breaks become spaces. */
export function line(limit: number): v.GenericSchema<string> {
  return v.pipe(
    text(limit),
    v.transform((value) => value.replace(/\p{Cc}+/gu, " ").trim()),
  );
}

/** Gives the same message whether the field is blank, invisible, null or absent. */
export function required(
  field: v.GenericSchema<string>,
  message: () => string = m.field_required,
): v.NullishSchema<v.GenericSchema<string>, ""> {
  return v.nullish(
    v.pipe(
      field,
      v.regex(/\P{Cf}/u, () => message()),
    ),
    "",
  );
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = (): string => m.number_out_of_range({ min, max });
  return v.pipe(v.number(), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** A whole number as a query string carries it. */
export function wholeNumberText(min: number, max: number): v.GenericSchema<string, number> {
  return v.pipe(
    v.string(),
    v.regex(/^\d+$/, () => m.number_out_of_range({ min, max })),
    v.transform(Number),
    wholeNumber(min, max),
  );
}

export function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  limit: number,
): v.GenericSchema<Input[], Output[]> {
  return v.pipe(
    v.array(item),
    v.maxLength(limit, () => m.list_too_long({ limit })),
  );
}

export const Id = v.pipe(v.string(), v.uuid());

export const Slug = v.pipe(
  v.string(),
  v.regex(/^(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*$/, () => m.slug_invalid()),
);
