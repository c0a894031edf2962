import Papa from "papaparse";
import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const rowsOf = ({ text }) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

test("the export opens in Excel with names, numbers and formulas as text", async () => {
  const laundry = await createLaundry({ at: "2027-01-11T20:30Z" });
  await laundry.book({ customerDetails: { firstName: "فاطمة", comments: '=1+1\n"twice", please' } });

  const answer = await laundry.owner.get("/api/orders/export.csv");

  expect(answer.headers["content-disposition"]).toBe('attachment; filename="orders-2027-01-12.csv"');
  expect(answer.text.startsWith("\ufeffReference,")).toBe(true);
  expect(rowsOf(answer)).toMatchObject([
    {
      "Received (UAE time)": "2027-01-12 00:30",
      "First name": "فاطمة",
      Phone: "'+971 50 123 4567",
      "Total (AED)": "69",
      Comments: `'=1+1\n"twice", please`,
    },
  ]);
});

test("the export has these columns and no others", async () => {
  const laundry = await createLaundry();

  const { text } = await laundry.integrator.get("/api/orders/export.csv");

  expect(text.trim()).toBe(
    "Reference,Received (UAE time),Status,First name,Last name,Phone,Email,Address,Services," +
      "Pickup date,Pickup time,Pickup technician,Delivery date,Delivery time,Delivery technician," +
      "Total (AED),Total is an estimate,Balance due (AED),Flags,Comments,Terms version,Zone,Old ticket," +
      "Pickup evening,Delivery evening,Items,Speed," +
      "Source,Medium,Campaign,Term,Content,Referring site,Booked on site,Click ids," +
      "Channel,External id,Delivery address",
  );
});

test("the export covers every order that matches, past the first page", async () => {
  const laundry = await createLaundry();
  await Promise.all(Array.from({ length: 102 }, () => laundry.book({}, laundry.integrator)));
  await laundry.act((await laundry.orders())[0], "accept");

  const rows = rowsOf(await laundry.owner.get("/api/orders/export.csv?status=new"));

  expect(rows).toHaveLength(101);
  expect(new Set(rows.map((row) => row.Reference)).size).toBe(101);
});
