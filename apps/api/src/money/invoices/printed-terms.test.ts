import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { pagesOf } from "../../testing/invoices.ts";

const publish = ({ owner }, terms) => dataOf(owner.patch("/api/terms", terms));

async function documentOf(laundry, order) {
  const [{ url, pdfUrl, number }] = (await laundry.statement(order)).invoices;
  const { pdf } = await laundry.customer.get(pdfUrl);
  return {
    number,
    pdf,
    page: (await laundry.customer.get(url)).text,
    printed: (await pagesOf(pdf)).join(" "),
  };
}

test("a document shows the terms that its order was booked under, and no later ones", async () => {
  const laundry = await billingLaundry();
  const earlier = await laundry.orderAt("ready");
  await publish(laundry, {
    liability: { text: "Ten times the charge.", textAr: "عشرة أضعاف الأجرة." },
    privacy: { url: "https://laundry.example/privacy" },
  });
  const order = await laundry.orderAt("ready");
  await publish(laundry, { liability: { text: "Five times the charge." } });
  for (const one of [earlier, order]) await laundry.moveTo(one, "delivered");

  const issued = await documentOf(laundry, order);

  expect(issued.page).toMatch(/Terms, version 1.*Ten times the charge.*عشرة أضعاف الأجرة/s);
  expect(issued.page).toContain('href="https://laundry.example/privacy"');
  expect(issued.printed).toMatch(
    /Terms, version 1.*Ten times the charge.*https:\/\/laundry.example\/privacy/,
  );
  expect((await dataOf(laundry.integrator.get(`/api/invoices/${issued.number}`))).termsVersion).toBe(1);
  const { page, printed } = await documentOf(laundry, earlier);
  expect(page + printed).not.toContain("Terms, version");

  await publish(laundry, { liability: {}, privacy: {} });
  const again = await documentOf(laundry, order);
  expect([again.page, again.pdf.equals(issued.pdf)]).toEqual([issued.page, true]);
});

test("the laundry's words stay text, and the longest are printed to their end", async () => {
  const laundry = await billingLaundry();
  const rules = Array.from({ length: 180 }, (_, index) => `Rule ${index + 1}.`);
  await publish(laundry, {
    liability: { text: "<b>Buttons</b> & zips", url: 'https://laundry.example/"><b>' },
    uncollected: { text: rules.join("\n") },
  });

  const { page, printed } = await documentOf(laundry, await laundry.orderAt("delivered"));

  expect(page).toContain("Buttons");
  expect(page).not.toContain("<b>");
  expect(printed).toContain("<b>Buttons</b> & zips");
  expect(printed.match(/Rule \d+\./g)).toEqual(rules);
});
