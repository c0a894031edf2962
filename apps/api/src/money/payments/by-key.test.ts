import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { csvOf, limitedKey } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";

test("a key's money counts once, under its name in the statement, the history and the cash-up, even once revoked", async () => {
  const laundry = await billingLaundry();
  const till = await limitedKey(laundry, ["payments:write", "refunds:write"]);
  const order = await laundry.orderAt("delivered");
  const key = randomUUID();

  await laundry.pay(order, 1000);
  await Promise.all([1, 2].map(() => dataOf(laundry.pay(order, 5900, { key }, till))));
  await dataOf(laundry.refund(order, 900, { stillOwed: true }, till));
  await dataOf(laundry.credit(order, 900, {}, till));
  await dataOf(laundry.owner.delete(`/api/api-keys/${till.id}`));

  const { entries } = await laundry.statement(order);
  expect(entries.map(({ kind, takenBy }) => `${kind} ${takenBy}`)).toEqual([
    "payment Owner",
    "payment Till",
    "refund Till",
    "credit Till",
  ]);
  expect((await laundry.history(order)).slice(-3)).toMatchObject(
    ["payment", "refund", "credit"].map((event) => ({ event, actor: { kind: "api_key", name: "Till" } })),
  );
  expect(await dataOf(laundry.owner.get("/api/reports/cash-up?date=2027-01-11"))).toMatchObject([
    { name: "Owner", isKey: false, cashFils: 1000 },
    { name: "Till", isKey: true, cashFils: 5000, takings: [{ reference: order.ref_no }, { kind: "refund" }] },
  ]);
  expect(await csvOf(laundry.owner, "/api/reports/cash-up.csv?date=2027-01-11")).toMatchObject([
    { Name: "Owner", "Cash (AED)": 10 },
    { Name: "Till", "Cash (AED)": 50, Orders: order.ref_no },
  ]);
});

test("a retry counts once in either case of its UUID, and a program that reuses one is told so", async () => {
  const laundry = await billingLaundry();
  const [order, other] = [await laundry.orderAt("delivered"), await laundry.orderAt("delivered")];
  const key = randomUUID();
  const pay = (to, fils, sent = key) => laundry.pay(to, fils, { key: sent }, laundry.integrator);

  await dataOf(pay(order, 1000));

  expect((await dataOf(pay(order, 1000, key.toUpperCase()))).amount_paid).toBe(10);
  for (const reuse of [await pay(order, 2000), await pay(other, 1000)])
    expect(reuse).toMatchObject({ status: 422, error: expect.stringContaining("This key was already used") });
});

test("a key's bad amounts are refused with the reason, and change nothing", async () => {
  const laundry = await billingLaundry();
  const { integrator } = laundry;
  const order = await dataOf(laundry.pay(await laundry.orderAt("delivered"), 2000, {}, integrator));
  const journal = await dataOf(integrator.get("/api/journal"));

  for (const [call, status, error] of [
    [laundry.pay(order, 0, {}, integrator), 400, "above 0"],
    [laundry.pay(order, 10.5, {}, integrator), 400, ""],
    [laundry.pay(order, 4901, {}, integrator), 409, "AED 49.00"],
    [laundry.refund(order, -1, {}, integrator), 400, "amount"],
    [laundry.refund(order, 2001, {}, integrator), 409, "AED 20.00"],
    [laundry.credit(order, 0, {}, integrator), 400, "above 0"],
  ]) {
    expect(await call).toMatchObject({ status, field: "amountFils", error: expect.stringContaining(error) });
  }
  expect(await laundry.read(order)).toEqual(order);
  expect(await dataOf(integrator.get("/api/journal"))).toEqual(journal);
});

test("a key that only records money is told the amounts, and nothing of the customer", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered", {
    customerDetails: {
      firstName: "Zubaida",
      comments: "Gate code 4412",
      company: { name: "Qureshi Trading" },
    },
    items: [{ name: "Noor's abaya", priceFils: 6900, quantity: 1, note: "Henna stain" }],
  });
  const token = order.order_link.split("/").at(-1);
  const personal = ["Zubaida", "Gate code", "Qureshi", "Noor", "Henna", "501234567", "sam@", "Marina Gate"];
  async function toldTo(scopes) {
    const answer = await laundry.pay(
      order,
      100,
      {},
      await limitedKey(laundry, ["payments:write", ...scopes]),
    );
    expect(answer.data).toMatchObject({ ref_no: order.ref_no, total_amount: 69 });
    return [...personal, token].filter((words) => answer.text.includes(words));
  }

  expect(await toldTo([])).toEqual([]);
  expect(await toldTo(["orders:read"])).toEqual(personal);
  expect(await toldTo(["orders:write"])).toEqual([...personal, token]);
});
