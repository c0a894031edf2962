import { deepEqual } from "@tanstack/react-router";
import * as v from "valibot";

type Draft<Values> = {
  values: Values;
  /** What the values were before they were edited. */
  was: Values;
  key: string;
  /** It was sent with this key, and may have been saved. */
  unanswered: boolean;
};

/** `overtaken`: something that was edited has been saved differently since. */
type Resumed<Values> = Draft<Values> & { overtaken: boolean };

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ values: v.unknown(), was: v.unknown(), key: v.string(), unanswered: v.boolean() }),
);

/**
 * Lays a stored draft's edits over the values that the form would open with now. What was not edited is today's,
 * so a draft never undoes a colleague's work on another field. An edit that no longer fits the form is left out.
 * A `live` form does its own merging, and shows its own clashes.
 */
export function resumeDraft<Values extends object>(
  stored: string | undefined,
  current: Values,
  live = false,
): Resumed<Values> | undefined {
  const read = v.safeParse(Stored, stored);
  if (!read.success) return undefined;
  const { key, unanswered } = read.output;
  let overtaken = false;

  function resume(value: unknown, was: unknown, now: unknown): { value: unknown; was: unknown } {
    const untouched = { value: now, was: now };
    if (isRecord(value) && isRecord(was) && isRecord(now)) {
      const parts = Object.keys(now).map(
        (name) => [name, resume(value[name], was[name], now[name])] as const,
      );
      return {
        value: Object.fromEntries(parts.map(([name, part]) => [name, part.value])),
        was: Object.fromEntries(parts.map(([name, part]) => [name, part.was])),
      };
    }
    if (!fits(value, now) || !fits(was, now)) return untouched;
    if (live) return { value, was };
    // The server knows a repeat by its key and its content, so what was sent comes back exactly.
    if (!unanswered && (deepEqual(value, was) || deepEqual(value, now))) return untouched;
    overtaken ||= !deepEqual(was, now) && !deepEqual(value, now);
    return { value, was };
  }

  const { value, was } = resume(read.output.values, read.output.was, current);
  if (!unanswered && (deepEqual(value, current) || deepEqual(value, was))) return undefined;
  return { values: value as Values, was: was as Values, key, unanswered, overtaken };
}

/** Whether a stored value has the shape of today's, as far as one example shows. Null may stand for anything. */
function fits(value: unknown, example: unknown): boolean {
  if (example === undefined) return true;
  if (value === undefined) return false;
  if (example === null || value === null) return true;
  if (Array.isArray(example)) {
    const fitsRow = (row: unknown): boolean =>
      example.length === 0 || example.some((other) => fits(row, other));
    return Array.isArray(value) && value.every(fitsRow);
  }
  if (!isRecord(example)) return typeof value === typeof example;
  // One row of a list may lack a nested part that the next has.
  const fitsPart = ([name, part]: [string, unknown]): boolean =>
    isRecord(part) || fits((value as Record<string, unknown>)[name], part);
  return isRecord(value) && Object.entries(example).every(fitsPart);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
