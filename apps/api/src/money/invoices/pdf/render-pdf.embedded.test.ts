import { printoutOf } from "@hamper/domain/invoices/printout";
import { expect, test } from "vitest";
import { issuedInvoice, itemLine, pagesOf } from "../../../testing/invoices.ts";
import { renderPdf } from "./render-pdf.ts";

const shirts = itemLine("Shirt", "قميص", 6, 1200, { service: { name: "Dry Cleaning", nameAr: "تنظيف جاف" } });
const company = { name: "Palm Hotel LLC", trn: "100987654300003", address: "Al Barsha 1, Dubai" };

const pdfOf = (lines, changes) => renderPdf(printoutOf(issuedInvoice(lines, changes)));
const textOf = async (lines, changes) => (await pagesOf(await pdfOf(lines, changes))).join(" ");

test("a full tax invoice reads back with both parties, and each line's VAT", async () => {
  const text = await textOf([shirts], { company });

  for (const words of [
    "Marina Laundry LLC",
    "Shop 4, Marina Gate 2, Dubai Marina, Dubai",
    "TRN 100123456700003",
    "Tax Invoice",
    "INV-000042",
    "2027-01-12",
    "H-1207",
    "Palm Hotel LLC Al Barsha 1, Dubai",
    "100987654300003",
    "Shirt (Dry Cleaning)",
    "6 12.00 68.57 5% 3.43 72.00",
    "AED 72.00",
    "فاتورة ضريبية",
    "مغسلة المارينا ذ.م.م",
    "تنظيف جاف",
  ])
    expect(text).toContain(words);
});

test("a hundred lines run over numbered pages, each with its headings, and none is lost", async () => {
  const names = Array.from({ length: 100 }, (_, index) => `Item ${index + 1}.`);

  const pages = await pagesOf(await pdfOf(names.map((name) => itemLine(name, "", 1, 100))));

  expect(pages).toHaveLength(4);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain("Amount (AED)");
    expect(page).toContain(`Page ${index + 1} / 4`);
  }
  expect(pages.join(" ").match(/Item \d+\./g)).toEqual(names);
  expect(pages.at(-1)).toContain("AED 100.00");
});

test.each([
  ["<b>Silk</b> &amp; ) Tj \\", "<b>Silk</b> &amp; ) Tj \\"],
  ["Рубашка Gömleği Łódź", "Рубашка Gömleği Łódź"],
  ["Red 👕🇦🇪 \u202eshirt", "Red shirt"],
  ["𝐁𝐨𝐥𝐝 ｓｈｉｒｔ", "Bold shirt"],
  ["Red कमीज़ 衬衫 shirt", "Red [...] shirt"],
])("the name %s is set as %s", async (name, shown) => {
  const text = await textOf([itemLine(name, "", 1, 100)]);

  expect(text).toContain(`${shown} 1 1.00`);
  expect(text.includes("letters that this file cannot show")).toBe(shown.includes("[...]"));
});

test("a word too long for its column is broken with nothing lost or added", async () => {
  const text = await textOf([itemLine("W".repeat(100), "", 1, 100)], { company });

  expect(text).toMatch(/W W/);
  expect(text.replaceAll(" ", "")).toContain(`${"W".repeat(100)}11.00`);
});

test("a document is the same to the byte, whatever was set in between", async () => {
  const first = await pdfOf([shirts]);
  const other = await pdfOf([itemLine("Éclair", "إكرامية", 1, 100)], { company });

  expect((await pdfOf([shirts])).equals(first)).toBe(true);
  expect(other.equals(first)).toBe(false);
});

test("a PDF that cannot be made fails alone, and a flood is refused rather than kept waiting", async () => {
  const printout = printoutOf(issuedInvoice([]));

  const [broken, ...flood] = await Promise.allSettled([
    renderPdf({ ...printout, supplier: null }),
    ...Array.from({ length: 25 }, () => renderPdf(printout)),
  ]);

  expect(broken.reason.message).toContain("null");
  expect(flood[0].value.subarray(0, 5).toString()).toBe("%PDF-");
  expect(flood.at(-1).reason.code).toBe("rate_limited");
});
