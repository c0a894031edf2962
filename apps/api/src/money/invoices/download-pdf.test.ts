import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { pagesOf } from "../../testing/invoices.ts";

async function deliveredOrder(laundry) {
  const order = await laundry.orderAt("delivered");
  return { order, ...(await laundry.statement(order)).invoices[0] };
}

test("an order's link downloads its invoice, which no later change of settings or language alters", async () => {
  const laundry = await billingLaundry();
  const { url, pdfUrl } = await deliveredOrder(laundry);

  const { headers, pdf } = await laundry.customer.get(pdfUrl);

  expect(pdfUrl).toBe(`${url}.pdf`);
  expect(headers["content-disposition"]).toBe('attachment; filename="INV-000001.pdf"');
  expect((await pagesOf(pdf))[0]).toMatch(/Marina Laundry LLC.*Tax Invoice.*INV-000001.*AED 69.00/);
  expect((await laundry.customer.get(url)).text).toContain('href="INV-000001.pdf">Download PDF</a>');

  await dataOf(laundry.owner.patch("/api/settings", { legalName: "Another Name LLC", trn: "" }));
  laundry.clock.advance({ days: 2 });
  expect((await laundry.customer.get(pdfUrl, { "accept-language": "ar" })).pdf.equals(pdf)).toBe(true);
});

test("a link opens no other order's PDF", async () => {
  const laundry = await billingLaundry();
  const [mine, theirs] = [await deliveredOrder(laundry), await deliveredOrder(laundry)];

  expect((await laundry.customer.get(mine.pdfUrl.replace(mine.number, theirs.number))).status).toBe(404);
  expect((await laundry.customer.get(theirs.pdfUrl)).status).toBe(200);
});

test("one link gets twenty PDFs in ten minutes, which holds up neither its page nor another link", async () => {
  const laundry = await billingLaundry();
  const [busy, other] = [await deliveredOrder(laundry), await deliveredOrder(laundry)];
  const statusOf = async (url) => (await laundry.customer.get(url)).status;
  for (let count = 0; count < 20; count += 1) expect(await statusOf(busy.pdfUrl)).toBe(200);

  expect([await statusOf(busy.pdfUrl), await statusOf(busy.url), await statusOf(other.pdfUrl)]).toEqual([
    429, 200, 200,
  ]);
  laundry.clock.advance({ minutes: 10 });
  expect(await statusOf(busy.pdfUrl)).toBe(200);
});

test("a key downloads the customer's own PDF by its number, and another laundry does not", async () => {
  const [laundry, rival] = [await billingLaundry(), await billingLaundry()];
  const { pdfUrl } = await deliveredOrder(laundry);

  const { pdf } = await laundry.integrator.get("/api/invoices/INV-000001.pdf");

  expect(pdf.equals((await laundry.customer.get(pdfUrl)).pdf)).toBe(true);
  expect((await rival.integrator.get("/api/invoices/INV-000001.pdf")).status).toBe(404);
  expect((await laundry.integrator.get("/api/invoices/INV-000002.pdf")).status).toBe(404);
});
