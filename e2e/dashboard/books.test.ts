import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { invoiceCompany } from "../../apps/api/src/testing/books.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ laundryOptions: { settings: { trn: "100123456700003", invoiceAddress: "Dubai Marina" } } });

const delivered = async (laundry) => laundry.advance(await laundry.book(), "delivered");
const pay = ({ integrator }, order, amountFils) =>
  dataOf(
    integrator.post(`/api/orders/${order.id}/payments`, { key: randomUUID(), method: "cash", amountFils }),
  );

test("the owner follows a payment from the trial balance to its entry, its order and its invoice", async ({
  office,
  laundry,
}) => {
  const [order, other] = [await delivered(laundry), await delivered(laundry)];
  const row = (name) => office.getByRole("row", { name });
  const owed = office.getByRole("region", { name: "What makes up Receivables now" });

  await office.goto("/partner/reports?tab=trial-balance&from=2027-01-05");
  await expect(owed).toContainText("Delivered and unpaidAED 138.00");
  await pay(laundry, order, 5000);
  await expect(row(/^Total/).getByRole("cell")).toHaveText([
    "Total",
    "0.00",
    "0.00",
    "188.00",
    "188.00",
    "138.00",
    "138.00",
  ]);
  await expect(owed).toContainText("ReceivablesAED 88.00");
  await expect(office.getByText("Debits equal credits")).toBeVisible();
  await expectAccessible(office);

  await office.getByRole("link", { name: "Cash", exact: true }).click();
  await expect(office).toHaveURL(/from=2027-01-05/);
  await expect(row(/By .?Marketplace/)).toContainText("50.00");
  await expect(row(/Tax Invoice/)).toHaveCount(0);
  const download = office.waitForEvent("download");
  await office.getByRole("link", { name: "Download CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(
    `${order.ref_no},cash,50,0,Marketplace`,
  );

  await office.getByLabel("Account", { exact: true }).selectOption("All accounts");
  await expect(row(/Tax Invoice/)).toHaveCount(2);
  await office.getByRole("searchbox", { name: "Order or document number" }).fill(other.ref_no);
  await expect(row(/Tax Invoice/)).toHaveCount(1);
  await expectAccessible(office);
  const document = await office.request.get(
    await office.getByRole("link", { name: "INV-000002" }).getAttribute("href"),
  );
  expect(document.headers()["content-type"]).toBe("application/pdf");
  await office.getByRole("link", { name: other.ref_no }).click();
  await expect(office.getByRole("dialog")).toContainText(other.ref_no);
});

test("on a phone, Sales follows documents that cover no order, and the journal pages through them", async ({
  openAs,
  laundry,
}) => {
  const page = await openAs(laundry.owner, { viewport: phone });
  const cards = page.getByRole("list", { name: "Journal" }).getByRole("listitem");

  await page.goto(`${laundry.origin}/partner/reports?tab=sales`);
  await expect(page.getByText("From 0 invoices")).toBeVisible();
  for (let count = 0; count < 35; count += 1) await invoiceCompany(laundry, [], 10_500);
  await expect(page.getByText("AED 3,675.00")).toBeVisible();

  await page.getByRole("tab", { name: "Journal" }).click();
  await expect(cards).toHaveCount(33);
  await page.getByRole("button", { name: "Next" }).click();
  await expect(cards).toHaveText([/INV-000002.*Palm Hotel/, /INV-000001.*Receivables105\.00/]);
  await expectAccessible(page);

  await page.goto(`${laundry.origin}/partner/reports?tab=trial-balance&lang=ar`);
  await expect(page.getByRole("tab", { name: "ميزان المراجعة" })).toBeInViewport({ ratio: 0.95 });
});

test("a refund's dialog says that somebody else has just given the same money back", async ({
  office,
  laundry,
}) => {
  const order = await delivered(laundry);
  await pay(laundry, order, 6900);
  const dialog = office.getByRole("dialog", { name: "Refund" });

  await office.goto(`/partner/orders/${order.id}`);
  await office.getByRole("button", { name: "Refund" }).click();
  await expect(dialog.getByRole("checkbox", { name: /recorded by mistake/ })).toBeVisible();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  const refund = { key: randomUUID(), method: "cash", amountFils: 1000, note: "A stain" };
  await dataOf(laundry.integrator.post(`/api/orders/${order.id}/refunds`, refund));

  await expect(dialog.getByRole("alert")).toContainText("since you opened this: Refund (Cash) AED 10.00");
  await expectAccessible(office);
});
