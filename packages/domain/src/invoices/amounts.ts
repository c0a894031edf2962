import { sumOf } from "../sum-of.ts";

/** A total, and the tip and the VAT that are within it. */
export type Amounts = { totalFils: number; tipFils: number; vatFils: number };

/** A sum in its two parts: what carries VAT, and the tip. A document raises or lowers each by itself. */
export type Parts = { taxedFils: number; tipFils: number };

export function addUp(amounts: Amounts[]): Amounts {
  return {
    totalFils: sumOf(amounts, ({ totalFils }) => totalFils),
    tipFils: sumOf(amounts, ({ tipFils }) => tipFils),
    vatFils: sumOf(amounts, ({ vatFils }) => vatFils),
  };
}

export function less(whole: Amounts, part: Amounts): Amounts {
  return {
    totalFils: whole.totalFils - part.totalFils,
    tipFils: whole.tipFils - part.tipFils,
    vatFils: whole.vatFils - part.vatFils,
  };
}

export function partsOf({ totalFils, tipFils }: Pick<Amounts, "totalFils" | "tipFils">): Parts {
  return { taxedFils: totalFils - tipFils, tipFils };
}

/** How far each part of one sum is above the other's, if it is. */
export function excessOf(sum: Parts, over: Parts): Parts {
  return {
    taxedFils: Math.max(0, sum.taxedFils - over.taxedFils),
    tipFils: Math.max(0, sum.tipFils - over.tipFils),
  };
}

export function isNothing({ taxedFils, tipFils }: Parts): boolean {
  return taxedFils === 0 && tipFils === 0;
}
