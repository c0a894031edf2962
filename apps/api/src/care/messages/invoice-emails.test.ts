import { expect, test } from "vitest";
import { readyOrder } from "../../testing/invoice-emails.ts";
import { pagesOf } from "../../testing/invoices.ts";

test("the handover's email brings the invoice, and nothing that follows brings it again", async () => {
  const { smtp, order, moveTo, post, inbox, messagesOf } = await readyOrder();

  await moveTo("delivered");

  expect(await inbox()).toEqual([["Delivered: order H", "INV-000001.pdf"]]);
  const [{ text, attachments }] = smtp.mails;
  expect(text).toContain("Attached for your records:\n\nTax Invoice: INV-000001");
  expect(attachments[0].contentType).toBe("application/pdf");
  expect((await pagesOf(attachments[0].content))[0]).toMatch(/Tax Invoice.*INV-000001.*AED 69.00/);
  expect((await messagesOf(order)).at(-1)).toMatchObject({ fate: "sent", invoiceNumbers: ["INV-000001"] });
  await post("payments", 6900);
  await moveTo("completed");
  expect(await inbox()).toEqual([]);
});

test("an advance and a later credit note each get a short email of their own", async () => {
  const { moveTo, post, inbox } = await readyOrder();

  await post("payments", 2000);
  expect(await inbox()).toEqual([["Tax Invoice INV-000001", "INV-000001.pdf"]]);
  await moveTo("delivered");
  expect(await inbox()).toEqual([["Delivered: order H", "INV-000002.pdf"]]);
  await post("credits", 900, {});
  expect(await inbox()).toEqual([["Credit Note CN-000001", "CN-000001.pdf"]]);
});

test("documents that come together share an email, and a cancellation's go with its own", async () => {
  const { moveTo, post, inbox } = await readyOrder();

  await post("payments", 2000);
  await post("payments", 1000);
  expect(await inbox()).toEqual([
    ["Tax Invoice INV-000001, Tax Invoice INV-000002", "INV-000001.pdf", "INV-000002.pdf"],
  ]);
  await moveTo("cancelled");
  expect(await inbox()).toEqual([["Order cancelled: order H", "CN-000001.pdf", "CN-000002.pdf"]]);
});

test("an Arabic order's receipt comes in Arabic", async () => {
  const { smtp, post, inbox } = await readyOrder({ settings: { trn: "" }, booking: { locale: "ar" } });

  await post("payments", 6900);

  expect(await inbox()).toEqual([["إيصال RCT-000001", "RCT-000001.pdf"]]);
  expect(smtp.mails[0].text).toContain("صدر مستند جديد للطلب");
});

test.each([
  ["before", true],
  ["after", false],
])(
  "a handover that is disputed and made again %s its email's turn sends the invoice once",
  async (_, atOnce) => {
    const { laundry, order, moveTo, inbox } = await readyOrder();
    await laundry.advance(order, "pending_confirmation");
    await laundry.act(order, { action: "dispute_delivery", note: "Wrong door" });
    if (!atOnce) expect(await inbox()).toEqual([]);

    await moveTo("delivered");

    expect((await inbox()).flatMap(([, ...files]) => files)).toEqual(["INV-000001.pdf"]);
  },
);
