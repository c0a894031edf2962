import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";

test("sales count by Dubai day, less credit notes, and the CSV opens right in a spreadsheet", async () => {
  const laundry = await billingLaundry();
  const january = await laundry.orderAt("delivered");
  const company = { name: "=1+1", trn: "100987654300003" };
  const order = await laundry.orderAt("ready", { flow: "five-step", tip: 10, customerDetails: { company } });

  laundry.clock.set("2027-01-31T20:30Z");
  await laundry.moveTo(order, "delivered");
  await laundry.pay(january, 6900);
  await laundry.refund(january, 2000);

  const february = "from=2027-02-01&to=2027-02-28";
  expect((await laundry.owner.get(`/api/reports/sales?${february}`)).data).toEqual({
    netFils: 5620,
    vatFils: 280,
    tipFils: 690,
    totalFils: 6590,
    documents: 2,
  });
  expect((await laundry.owner.get(`/api/reports/sales.csv?${february}`)).text.split("\r\n").slice(1)).toEqual(
    [
      `2027-02-01,INV-000002,tax_invoice,,${order.ref_no},"'=1+1",100-987-654-300-003,75.24,3.76,6.9,85.9,`,
      `2027-02-01,CN-000001,credit_note,INV-000001,${january.ref_no},,,-19.04,-0.96,0,-20,`,
      "",
    ],
  );
  expect((await (await billingLaundry()).owner.get(`/api/reports/sales?${february}`)).data.documents).toBe(0);
  expect((await laundry.owner.get("/api/reports/sales?from=2027-02-02&to=2027-02-01")).status).toBe(400);
});
