import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createClient } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createApiKey } from "../api-keys/api-keys.ts";
import { addPartner } from "../partners/add-partner.ts";

async function blankLaundry(env) {
  const { app, installation, customer } = await createLaundry({ env });
  const { id, slug } = await addPartner(installation, `blank-${randomUUID().slice(0, 8)}`, "Blank");
  const book = () => createClient(app, { query: { partner: slug } }).post("/api/orders", booking());
  return { id, installation, book, neighboursCustomer: customer };
}

test("a live laundry takes no booking until it has an owner or a key", async () => {
  const { id, installation, book, neighboursCustomer } = await blankLaundry({
    PUBLIC_URL: "https://laundry.example",
  });

  expect(await book()).toMatchObject({
    status: 409,
    error: "This laundry is not taking bookings here yet. Please contact it directly",
  });
  expect((await neighboursCustomer.post("/api/orders", booking())).status).toBe(201);

  await createApiKey(installation, id, "ERP");
  expect((await book()).status).toBe(201);
});

test("a trial takes bookings before it is set up", async () => {
  expect((await (await blankLaundry()).book()).status).toBe(201);
});
