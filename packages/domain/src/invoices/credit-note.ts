import { includedVatFils } from "../pricing/totals.ts";
import { type Amounts, excessOf, isNothing, type Parts, partsOf } from "./amounts.ts";
import type { Draft } from "./invoice-for.ts";
import { plainLine } from "./invoice-lines.ts";
import { invoiced, type Standing } from "./standing.ts";
import type { Bilingual } from "./wording.ts";

/** Takes back all that is left of an order's share of an invoice. */
export function withdrawal(standing: Standing, reason: Bilingual): Draft {
  return creditNote(standing, standing.left, reason, true);
}

/** The next note toward bringing an order's documents down to a limit, if they are above it. The newest goes first. */
export function reduction(standing: Standing[], limit: Parts, reason: Bilingual): Draft | undefined {
  const excess = excessOf(invoiced(standing), limit);
  for (const newest of standing.toReversed()) {
    const left = partsOf(newest.left);
    const after = excessOf(left, excess);
    const taken = excessOf(left, after);
    if (isNothing(taken)) continue;
    const totalFils = taken.taxedFils + taken.tipFils;
    const vatFils = vatTaken(newest.left.vatFils, taken, after);
    return creditNote(newest, { totalFils, tipFils: taken.tipFils, vatFils }, reason, false);
  }
  return undefined;
}

/** VAT follows what is left, so the notes that use an invoice up give back its VAT to the fils. */
function vatTaken(standingVatFils: number, taken: Parts, after: Parts): number {
  return Math.min(taken.taxedFils, Math.max(0, standingVatFils - includedVatFils(after.taxedFils)));
}

function creditNote(standing: Standing, amounts: Amounts, reason: Bilingual, withdraws: boolean): Draft {
  const { invoice, orderId, wholeLeftFils } = standing;
  const { number, supplier, company, suppliedOn } = invoice;
  return {
    kind: "credit_note",
    supplier,
    company,
    suppliedOn,
    lines: [{ ...plainLine("credit", reason, amounts.totalFils), vatFils: amounts.vatFils }],
    ...amounts,
    corrects: { number, standingFils: wholeLeftFils, withdraws },
    shares: [{ orderId, ...amounts }],
  };
}
