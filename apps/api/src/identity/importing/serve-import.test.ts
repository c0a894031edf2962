import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { workbook, workbookType } from "../../testing/workbook.ts";

const url = "/api/technicians/import";
const upload = ({ owner }, file, query = "", type = "text/csv") =>
  owner.post(`${url}?${query}`, file, { "content-type": type });
const namesBy = async (call) => (await dataOf(call)).rows.map(({ name }) => name);

test("text is read in the encoding that the request names, and none is guessed", async () => {
  const laundry = await createLaundry();
  const arabic = Buffer.from("Name,Phone\n\xe3\xd1\xed\xe3,0557654321", "latin1");

  expect(await upload(laundry, arabic)).toMatchObject({ status: 400, field: "encoding" });
  expect((await upload(laundry, arabic, "", "text/csv; charset=klingon")).error).toContain("“klingon”");
  const preview = (query, charset) =>
    upload(laundry, arabic, `preview=true&${query}`, `text/csv; charset=${charset}`);
  expect(await namesBy(preview("", "windows-1256"))).toEqual(["مريم"]);
  expect(await namesBy(preview("encoding=windows-1252", "utf-8"))).toEqual(["ãÑíã"]);
});

test("the sheet whose header fits is taken, and another can be chosen", async () => {
  const laundry = await createLaundry();
  const listOf = (name) => [
    ["Name", "Phone"],
    [name, 501234567],
  ];
  const file = workbook({ Vans: [["Name", "Plate"]], Empty: [], Day: listOf("Ali"), Night: listOf("Omar") });
  const preview = (query) => upload(laundry, file, `preview=true&${query}`, workbookType);

  expect((await dataOf(preview(""))).file).toMatchObject({ sheets: ["Vans", "Day", "Night"], sheet: "Day" });
  expect(await namesBy(preview("sheet=Night"))).toEqual(["Omar"]);
  expect(await preview("sheet=Noon")).toMatchObject({ status: 400, field: "sheet" });
});

test("a file with no header is refused, described to a screen that asks, and imported once it is mapped", async () => {
  const laundry = await createLaundry();
  const csv = "0501234567,Ali";

  expect(await upload(laundry, csv, "ask=true")).toMatchObject({ status: 400, field: "columns" });
  expect(await dataOf(upload(laundry, csv, "preview=true&ask=true"))).toMatchObject({
    question: expect.stringContaining("could not find the column headings"),
    file: { header: 0, columns: [{ samples: ["0501234567"], key: null }, { samples: ["Ali"] }] },
    outcomes: [],
  });
  expect(await namesBy(upload(laundry, csv, "columns=phone,name"))).toEqual(["Ali"]);
});

test("the refused rows come back as a file that runs no formula, and imports once it is mended", async () => {
  const laundry = await createLaundry();
  const csv = "Who;Reach;Van\nAli;0501234567;1\n=Omar;+971 55;2";

  const { refusedCsv } = await dataOf(upload(laundry, csv, "header=1&columns=name,phone&refused=true"));

  expect(refusedCsv).toMatch(
    /^\ufeffWhat to mend,Name,Phone,Van\r\n"?Line 3\. Phone: .*,"'=Omar","'\+971 55",2\r\n$/,
  );
  expect(await namesBy(upload(laundry, refusedCsv.replace("'+971 55", "'+971 55 765 4321")))).toEqual([
    "=Omar",
  ]);
});

test("a file that is too long, too large, empty or of another type adds nobody, and says why", async () => {
  const laundry = await createLaundry();
  const listOf = (length) => `Name,Phone\n${"Ali,0501234567\n".repeat(length)}`;

  expect([
    await upload(laundry, listOf(50_001)),
    await upload(laundry, listOf(1).padEnd(20 * 1024 * 1024 + 1), "lang=ar"),
    await upload(laundry, ""),
    await laundry.owner.post(url, { name: "Ali" }),
  ]).toMatchObject([
    { status: 413, error: expect.stringContaining("50,000 rows") },
    { status: 413, error: expect.stringContaining("20 ميغابايت") },
    { status: 400, error: "This file is empty" },
    { status: 415, error: expect.stringContaining("(.xlsx)") },
  ]);
  expect(await dataOf(laundry.owner.get("/api/technicians"))).toEqual([]);
});

test("a stranger is refused without waiting for their file", async () => {
  const { app } = await createLaundry();
  const neverEnds = new PassThrough();

  const answer = await app.inject({
    method: "POST",
    url,
    headers: { "content-type": "text/csv" },
    payload: neverEnds,
  });

  expect(answer.statusCode).toBe(401);
});
