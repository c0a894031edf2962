import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const price = { priceFils: 4500, turnaroundDays: 2 };
const selectedServices = [{ id: "rugs" }];

async function withRugs() {
  const laundry = await createLaundry();
  const terms = { "seven-step": price, "five-step": price };
  await dataOf(laundry.owner.post("/api/settings/services", { name: "Rugs", terms }));
  const remove = (id = "rugs") => laundry.owner.call("DELETE", `/api/settings/services/${id}`);
  const offered = async () => (await dataOf(laundry.customer.get("/api/services"))).map(({ id }) => id);
  return { laundry, remove, offered };
}

test("a service that was added by mistake is deleted", async () => {
  const { remove, offered } = await withRugs();
  const before = await offered();

  expect([(await remove()).status, (await remove()).status]).toEqual([200, 404]);

  expect([...(await offered()), "rugs"]).toEqual(before);
});

test("an unfinished order keeps its service from being deleted, and a finished one is unchanged by it", async () => {
  const { laundry, remove, offered } = await withRugs();
  const order = await laundry.book({ selectedServices });

  expect(await remove()).toMatchObject({ status: 409, error: "Unfinished orders have it: H-1001." });
  expect(await offered()).toContain("rugs");

  const delivered = await laundry.advance(order, "delivered");
  expect((await remove()).status).toBe(200);
  expect(await laundry.read(order)).toEqual(delivered);
});

test("a series and the price list each keep a service, and say so", async () => {
  const { laundry, remove } = await withRugs();
  await laundry.advance(await laundry.book({ selectedServices, frequency: "weekly" }), "delivered");

  expect((await remove()).error).toBe("Recurring orders repeat it: H-1001.");
  expect((await remove("clean-iron")).error).toBe(
    "The price list has items under it: Shirt, Trousers, Kandura and 6 more.",
  );
});

test("the last service that customers see is not deleted", async () => {
  const { laundry, remove, offered } = await withRugs();
  for (const id of (await offered()).slice(0, -1))
    await laundry.owner.patch(`/api/settings/services/${id}`, { hidden: true });

  expect((await remove()).status).toBe(400);
  expect(await offered()).toEqual(["rugs"]);
});
