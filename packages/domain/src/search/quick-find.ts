import * as v from "valibot";
import { line, maxNameLength } from "../input/fields.ts";
import { searchTerms } from "./search-terms.ts";

export const quickFindSize = 8;

export const QuickFindQuery = v.object({ q: v.optional(line(maxNameLength), "") });

/** The order number that the text could be: "H-1042", "h 1042" or "1042". */
export function referencedNumber(typed: string): number | undefined {
  const digits = /^(?:h-|#)?(\d{1,15})$/.exec(searchTerms(typed).join(" "))?.[1];
  return digits ? Number(digits) : undefined;
}
