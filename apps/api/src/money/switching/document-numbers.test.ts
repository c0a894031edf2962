import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { switchingLaundry } from "../../testing/switching.ts";

const after = (owner, serial, kind = "tax_invoice") =>
  owner.put("/api/document-numbers", { lastSerials: [{ kind, serial }] });

test("numbers continue from the old system's, and can be changed until the first of that kind", async () => {
  const { owner, orderAt, documents } = await switchingLaundry();
  await dataOf(after(owner, 90_000));
  expect((await dataOf(after(owner, 48_210)))[0]).toEqual({
    kind: "tax_invoice",
    lastSerial: 48_210,
    nextNumber: "INV-048211",
    firstNumber: null,
  });

  await orderAt("delivered");

  expect(await after(owner, 50_000)).toMatchObject({
    status: 409,
    field: "lastSerials.0.serial",
    error: expect.stringContaining("INV-048211 has been issued"),
  });
  expect((await after(owner, 48_210)).status).toBe(200);
  expect((await dataOf(after(owner, 12, "credit_note")))[2].nextNumber).toBe("CN-000013");
  await orderAt("delivered");
  expect((await documents()).map(([number]) => number)).toEqual(["INV-048211", "INV-048212"]);
});

test("a document that is issued at that moment either follows on or fixes the series", async () => {
  const { owner, orderAt, moveTo, documents } = await switchingLaundry();
  const order = await orderAt("ready");

  const [, { status }] = await Promise.all([moveTo(order, "delivered"), after(owner, 500)]);

  expect([
    [200, "INV-000501"],
    [409, "INV-000001"],
  ]).toContainEqual([status, (await documents())[0][0]]);
});

test.each([-1, 1.5, 1_000_000_000])("%d is no serial", async (serial) => {
  expect((await after((await switchingLaundry()).owner, serial)).status).toBe(400);
});
