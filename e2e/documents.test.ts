import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { pagesOf } from "../apps/api/src/testing/invoices.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

test.use({
  laundryOptions: {
    settings: {
      trn: "100123456700003",
      legalNameAr: "مغسلة المارينا",
      invoiceAddress: "Shop 4, Dubai Marina",
    },
  },
});

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return `${file.suggestedFilename()} ${await pagesOf(await readFile(await file.path()))}`;
}

test("the office and the customer download a company's invoices, whose page fits a phone", async ({
  laundry,
  office,
  openAs,
}) => {
  const company = { name: "Palm Hotel LLC", trn: "100987654300003" };
  const order = await laundry.book({ customerDetails: { company } }, laundry.owner);
  await laundry.owner.post(`/api/orders/${order.id}/payments`, {
    key: randomUUID(),
    method: "cash",
    amountFils: 2000,
  });
  await laundry.act(order, { action: "set_status", status: "picked_up" });
  await laundry.act(order, {
    action: "itemise",
    items: [
      { id: "item:suit", quantity: 3 },
      { id: "item:shirt", quantity: 12 },
    ],
  });
  await laundry.act(order, { action: "set_status", status: "delivered" });

  await office.goto(`/partner/orders/${order.id}`);
  expect(await download(office, "Download INV-000001 as a PDF")).toMatch(/^INV-000001.pdf .*Advance payment/);
  await expect(office.getByText("INV-000002.pdf")).toBeVisible();

  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  expect(await download(customer, "Download INV-000002 as a PDF")).toMatch(
    /^INV-000002.pdf .*Palm Hotel LLC/,
  );
  await expectAccessible(customer);

  await customer.getByRole("link", { name: "Tax Invoice INV-000002" }).click();
  await expect(customer.getByRole("row", { name: "Suit" })).toContainText("5%");
  await expectAccessible(customer);
  expect(await download(customer, "Download PDF")).toMatch(/^INV-000002.pdf /);
});
