import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { workbook, workbookType } from "../../testing/workbook.ts";

const upload = (by, file, query = "", type = "text/csv") =>
  by.post(`/api/technicians/import?${query}`, file, { "content-type": type });
const namesIn = async ({ owner }) => (await dataOf(owner.get("/api/technicians"))).map(({ name }) => name);

test("a preview saves nothing, the import adds the good rows, and importing again adds nobody", async () => {
  const [laundry, other] = [await createLaundry(), await createLaundry()];
  await other.hire("technician", { phone: "+971501234567" });
  const csv = "\ufeffName;Phone\r\nAli;501234567\r\nOmar;9.71501E+11\r\n";
  const shortened = { line: 3, reason: expect.stringContaining("shortened this phone number") };

  expect(await dataOf(upload(laundry.owner, csv, "preview=true"))).toMatchObject({
    preview: true,
    rows: [{ line: 2, name: "Ali", phone: "+971501234567", active: true }],
    refusals: [shortened],
  });
  expect(await namesIn(laundry)).toEqual([]);
  expect((await dataOf(upload(laundry.owner, csv))).counts).toMatchObject({ added: 1, refused: 1 });

  expect(await dataOf(upload(laundry.integrator, csv))).toMatchObject({
    counts: { added: 0, present: 1, refused: 1 },
    rows: [],
    refusals: [{ line: 2, reason: "+971 50 123 4567 already belongs to someone in your team" }, shortened],
  });
  expect(await namesIn(laundry)).toEqual(["Ali"]);
});

test("two imports at once add each technician once", async () => {
  const laundry = await createLaundry();
  const csv = `Name,Phone\n${Array.from({ length: 600 }, (_, row) => `Ali,${501000000 + row}\n`).join("")}`;

  const [one, other] = await Promise.all(
    [laundry.owner, laundry.integrator].map((by) => dataOf(upload(by, csv))),
  );

  expect(one.counts.added + other.counts.added).toBe(600);
  expect(await namesIn(laundry)).toHaveLength(600);
});

test("in a workbook, 501234567 and 971501234567 are one phone", async () => {
  const laundry = await createLaundry();
  const Team = [
    ["Name", "Phone"],
    ["Ali", 501234567],
    ["Ali H", 971501234567],
  ];

  expect(await dataOf(upload(laundry.owner, workbook({ Team }), "", workbookType))).toMatchObject({
    rows: [{ name: "Ali", phone: "+971501234567" }],
    refusals: [{ line: 3, reason: "+971 50 123 4567 is already on line 2" }],
  });
});

test("Excel's Unicode Text keeps an Arabic name", async () => {
  const laundry = await createLaundry();

  await upload(laundry.owner, Buffer.from("\ufeffName\tPhone\r\nمريم سعيد\t0557654321\r\n", "utf16le"));

  expect(await namesIn(laundry)).toEqual(["مريم سعيد"]);
});
