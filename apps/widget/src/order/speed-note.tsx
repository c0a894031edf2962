import {
  type FastSpeed,
  percentAt,
  type Speed,
  type SpeedRates,
  speedOf,
} from "@hamper/domain/catalogue/speed";
import { formatAed } from "@hamper/domain/money/fils";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import type { Terms } from "@hamper/domain/pricing/price-bill";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** What a speed will add to an estimate, and the totals without it and with it. */
export type Surcharge = { speed: Speed; rates: SpeedRates; beforeFils: number; afterFils: number };

const sentences: Record<FastSpeed, typeof m.booking_express_note> = {
  express: m.booking_express_note,
  same_day: m.same_day_note,
};

export function SpeedNote(surcharge: Surcharge): ReactNode {
  const sentence = describeSurcharge(surcharge);
  const tone = percentAt(surcharge.speed, surcharge.rates) > 0 ? "warning" : "info";
  return sentence && <p className={`notice ${tone} compact`}>{sentence}</p>;
}

export function surchargeOf(terms: Terms): Surcharge {
  const [beforeFils, afterFils] = [
    estimateOf(terms).totalFils,
    estimateOf({ ...terms, billed: true }).totalFils,
  ];
  return { speed: speedOf(terms), rates: terms, beforeFils, afterFils };
}

export function describeSurcharge({ speed, rates, beforeFils, afterFils }: Surcharge): string | null {
  if (speed === "standard") return null;
  const percent = percentAt(speed, rates);
  if (percent === 0) return m.same_day_note_free();
  return sentences[speed]({ percent, before: formatAed(beforeFils), after: formatAed(afterFils) });
}
