import { m } from "@hamper/messages";
import * as v from "valibot";
import { type Unit, units } from "../pricing/unit.ts";
import { looseForm } from "../search/loose-form.ts";

const spellings: Record<Unit, RegExp> = {
  piece: /^(|p(ie)?ce?s?|each|ea|items?|units?|nos?|sets?|قطعه?|حبه|عدد|طقم)$/,
  pair: /^(pairs?|prs?|زوج|ازواج|جوز)$/,
  kg: /^(kgs?|kilos?|kilogram(me)?s?|كغم?|كجم|كيلو([غج]رام)?)$/,
  metre: /^(r?m|lm|r?mtrs?|(running|linear)?met(re|er)s?|م|متر(طولي)?|امتار)$/,
  m2: /^(m(tr)?2|msq|(sqr?|square)(m|mtrs?|mt|met(re|er)s?)|م2|متر(2|(ال)?مربع))$/,
};

/** A unit as people write it: "sqm", "m²", "per kg", "pcs", "زوج". Blank is the piece. */
export function readUnit(typed: string): Unit | undefined {
  const own = units.find((unit) => unit === typed);
  if (own) return own;
  const word = looseForm(typed).replace(/^(aed)?(per|لكل|لل|بال|ال)?1?(?=\p{L})/u, "");
  return units.find((unit) => spellings[unit].test(word));
}

export const TypedUnit = v.pipe(
  v.string(),
  v.transform(readUnit),
  v.picklist(units, () => m.grid_unit_unknown()),
);
