import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a booking lists the fields that Hamper does not know, and so does its repeat", async () => {
  const { integrator, orders } = await createLaundry();
  const body = booking({
    colour: { name: "blue" },
    customerDetails: { nickname: "Sammy" },
    selectedServices: [{ id: "wash-fold" }, { id: "clean-iron", quantity: 5 }],
    deliveryAddress: { street: "Bay Square 3", floor: 2, location: { lat: 25.18, lng: 55.28, alt: 4 } },
    attribution: { utmSource: "souq", medium: "app", GCLID: "abc", affiliate: "7" },
    externalId: 20417,
    toString: "",
  });
  const send = () => integrator.post("/api/orders", body, { "idempotency-key": "till-1" });

  for (const answer of [await send(), await send()]) {
    expect(answer.status).toBe(201);
    expect(answer.ignored.toSorted()).toEqual([
      "attribution.affiliate",
      "colour",
      "customerDetails.nickname",
      "deliveryAddress.floor",
      "deliveryAddress.location.alt",
      "selectedServices.1.quantity",
      "toString",
    ]);
  }
  expect(await orders()).toMatchObject([{ attribution: { utm_source: "souq", utm_medium: "app" } }]);
});

test("the list is there when it is empty, and a flood of names is cut short", async () => {
  const { integrator } = await createLaundry();
  const flood = Object.fromEntries(
    Array.from({ length: 80 }, (_, index) => [`${index}`.padEnd(300, "x"), 1]),
  );

  expect((await integrator.post("/api/orders", booking())).ignored).toEqual([]);
  const { ignored } = await integrator.post("/api/orders", booking(flood));
  expect([ignored.length, ignored[0]]).toEqual([50, "0".padEnd(100, "x")]);
});

test("an action knows only its own fields, and the version", async () => {
  const { integrator, book } = await createLaundry();
  const { id } = await book();
  const ignoredOf = async (body) => (await integrator.post(`/api/orders/${id}/actions`, body)).ignored;

  expect(await ignoredOf({ action: "accept", version: 1, amountFils: 500, note: "" })).toEqual([
    "amountFils",
  ]);
  expect(
    await ignoredOf({
      action: "edit",
      address: { details: "Flat 9", flat: 9 },
      was: { anything: { at: "all" } },
    }),
  ).toEqual(["address.flat"]);
});

test("other writes list theirs too, and one that refuses an unknown field still does", async () => {
  const { integrator, book } = await createLaundry();
  const path = `/api/orders/${(await book()).id}`;
  const payment = { key: randomUUID(), method: "cash", amountFils: 100, currency: "AED" };

  expect(await integrator.put(path, { status: "confirmed", driver: "Ali" })).toMatchObject({
    data: { status: "confirmed" },
    eventId: expect.any(Number),
    ignored: ["driver"],
  });
  expect((await integrator.post(`${path}/payments`, payment)).ignored).toEqual(["currency"]);
  expect((await integrator.post(`${path}/chat`, { text: "Hello", image: "x" })).ignored).toEqual(["image"]);
  expect(await integrator.patch("/api/settings", { colours: 1 })).toMatchObject({
    status: 400,
    field: "colours",
  });
});

test("a read names a filter that it did not apply, and otherwise answers with no list", async () => {
  const { integrator } = await createLaundry();

  for (const path of ["/api/orders", "/api/orders/counts", "/api/changes", "/api/invoices"]) {
    expect((await integrator.get(`${path}?externalId=SW-1`)).ignored, path).toEqual(["externalId"]);
    expect(await integrator.get(path), path).not.toHaveProperty("ignored");
  }
  expect(await integrator.get("/api/orders?external_id=SW-1&status=new&limit=5")).not.toHaveProperty(
    "ignored",
  );
});

test("the reference says that every write with a JSON body answers with the list", async () => {
  const { paths } = await (await createLaundry()).integrator.get("/api/openapi.json");
  const writes = Object.values(paths)
    .flatMap(Object.values)
    .filter(({ requestBody }) => requestBody?.content["application/json"]);

  expect(writes.length).toBeGreaterThan(15);
  for (const { operationId, responses } of writes)
    expect(
      (responses[200] ?? responses[201]).content["application/json"].schema.required,
      operationId,
    ).toContain("ignored");
});
