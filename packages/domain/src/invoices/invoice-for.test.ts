import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { sumOf } from "../sum-of.ts";
import { registered } from "../testing/books.ts";
import { addUp } from "./amounts.ts";
import { reduction, withdrawal } from "./credit-note.ts";
import { invoiceFor } from "./invoice-for.ts";
import { plainLine } from "./invoice-lines.ts";
import { standingFor } from "./standing.ts";
import { wording } from "./wording.ts";

const heading = { company: null, suppliedOn: "2027-01-31" };
const line = (amountFils, kind = "item") => plainLine(kind, wording.description, amountFils);

test("seven orders of 10.00 carry 3.33 of VAT between them, not seven times 0.48", () => {
  const charges = [..."abcdefg"].map((orderId) => ({ orderId, lines: [line(1000)] }));
  const { vatFils, shares } = invoiceFor(charges, heading, registered);

  expect([vatFils, shares.map((share) => share.vatFils)]).toEqual([333, [48, 47, 48, 47, 48, 48, 47]]);
  expect(invoiceFor(charges, heading, defaultSettings)).toMatchObject({ kind: "receipt", vatFils: 0 });
});

test("a document may cover no order", () => {
  expect(invoiceFor([{ orderId: null, lines: [line(10_000)] }], heading, registered)).toMatchObject({
    totalFils: 10_000,
    vatFils: 476,
    shares: [],
  });
});

const fils = fc.integer({ min: 1, max: 50_000 });
const bill = fc
  .record({ work: fc.array(fils, { minLength: 1, maxLength: 6 }), off: fc.nat(100), tip: fc.nat(999) })
  .map(({ work, off, tip }) => [
    ...work.map((amount) => line(amount)),
    line(-Math.floor((sumOf(work, Number) * off) / 100), "discount"),
    line(tip, "tip"),
  ]);

test("over any number of orders, lines and shares add up, and credit notes give back exactly what was charged", () => {
  const property = fc.property(fc.array(fc.tuple(bill, fils), { minLength: 1, maxLength: 12 }), (orders) => {
    const charges = orders.map(([lines], index) => ({ orderId: `order ${index}`, lines }));
    const invoice = { ...invoiceFor(charges, heading, registered), number: "INV-000001" };
    const { totalFils, tipFils, vatFils, lines, shares } = invoice;

    expect(vatFils).toBe(Math.round((totalFils - tipFils) / 21));
    expect(sumOf(lines, (each) => each.vatFils)).toBe(vatFils);
    expect(addUp(shares)).toEqual({ totalFils, tipFils, vatFils });
    for (const each of lines)
      expect(Math.abs(each.vatFils - (each.kind === "tip" ? 0 : each.amountFils / 21))).toBeLessThan(1);

    const issued = [invoice];
    for (const [index, [, taxedFils]] of orders.entries()) {
      const standing = () => standingFor(`order ${index}`, issued);
      const lowered = reduction(standing(), { taxedFils, tipFils: 0 }, wording.reduction);
      if (lowered) issued.push(lowered);
      issued.push(withdrawal(standing()[0], wording.cancellation));
      expect(standing()).toEqual([]);
    }
    const notes = issued.slice(1);
    expect(addUp(notes)).toEqual({ totalFils, tipFils, vatFils });
    expect(notes.at(-1).corrects.standingFils).toBe(notes.at(-1).totalFils);
    for (const note of notes) expect(note.totalFils - note.tipFils - note.vatFils).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
