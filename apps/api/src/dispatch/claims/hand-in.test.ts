import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { aliWithADelivery, claimsIn, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { jpeg } from "../../testing/one-of-everything.ts";
import { routeTable } from "../../testing/route-table.ts";

const handIn = ({ laundry, ali }, tap) =>
  ali.post("/api/claims", { technicianId: ali.id, sentAt: laundry.clock.now().getTime(), ...tap });
const setActive = ({ laundry, ali }, active) =>
  dataOf(laundry.owner.patch(`/api/technicians/${ali.id}`, { active }));
const sendPhoto = async ({ laundry, ali }, { id }) => {
  const headers = { ...ali.headers, "content-type": "image/jpeg" };
  return (await laundry.app.inject({ method: "PUT", url: `/api/taps/${id}/photo`, headers, payload: jpeg }))
    .statusCode;
};

test("a deactivated technician's earlier taps become a claim, whose cash counts once it is accepted", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("start", "arrive", delivered(10_350));
  await setActive(road, false);
  const [later] = road.offline({ kind: "fail", note: "Out of spite" });

  expect(await road.sendAll(taps)).toEqual(["conflict", "conflict", "conflict"]);
  expect((await road.send(taps[2])).data.round).toMatchObject({ stops: [], claims: [] });
  expect(await sendPhoto(road, taps[2])).toBe(200);
  expect((await road.send(later)).status).toBe(401);
  expect(await road.laundry.read(road.order)).toMatchObject({
    stage: "ready",
    amount_paid: 0,
    flags: ["driver_conflict"],
  });
  expect(await road.claims()).toMatchObject([{ cause: "deactivated", steps: [{}, {}, { hasPhoto: true }] }]);
  const proofs = () => dataOf(road.laundry.owner.get(`/api/orders/${road.order.id}/proofs`));
  expect(await proofs()).toMatchObject([{ stands: false }]);

  await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({
    stage: "pending_confirmation",
    balance_due: 0,
    delivery_leg: { technician: { name: "Ali" }, finished_at: "2027-01-13T06:35:00.000Z" },
  });
  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
  expect(await proofs()).toMatchObject([{ stands: true }]);
});

test("every other route refuses a deactivated technician, and these do too after thirty days", async () => {
  const road = await aliWithADelivery();
  const [tap] = road.offline("start");
  await setActive(road, false);
  const opened = [];
  for (const { route } of routeTable.filter(
    ({ allowed }) => allowed.length > 0 && !allowed.includes("nobody"),
  )) {
    const [method, path] = route.split(" ");
    const url = path.replace(/:\w+(\(.*)?/g, randomUUID());
    const { statusCode } = await road.laundry.app.inject({ method, url, headers: road.ali.headers });
    if (statusCode !== 401) opened.push(route);
  }
  expect(opened.sort()).toEqual(["POST /api/claims", "POST /api/taps", "PUT /api/taps/:id/photo"]);

  road.laundry.clock.advance({ days: 31 });
  expect((await road.send(tap)).status).toBe(401);
});

test("reactivating a technician does not bring their old sign-in back", async () => {
  const road = await aliWithADelivery();
  await setActive(road, false);
  await setActive(road, true);
  expect((await road.ali.get("/api/stops")).status).toBe(401);
});

test("a refused tap is handed in once, and can be accepted", async () => {
  const road = await aliWithADelivery();
  const [arrived, oneBag] = road.offline("arrive", delivered(0, { bagCount: 1 }));
  await road.send(arrived);
  expect((await road.send(oneBag)).status).toBe(400);

  await Promise.all([handIn(road, oneBag), handIn(road, oneBag)]);
  expect((await road.send(oneBag)).data.result).toBe("conflict");
  expect(await road.claims()).toMatchObject([{ cause: "refused", steps: [{ bagCount: 1 }] }]);
  await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({
    stage: "pending_confirmation",
    flags: ["bag_count_differs"],
  });
});

test("impossible figures are kept for the office to see, but never accepted or recorded", async () => {
  const road = await aliWithADelivery();
  const [tap] = road.offline(delivered(10 ** 12, { bagCount: 500, note: `\0${"a".repeat(2000)}` }));
  await dataOf(handIn(road, tap));

  const [claim] = await road.claims();
  expect(claim).toMatchObject({
    obstacle: expect.stringMatching(/cannot be right/),
    payments: [{ amountFils: 10 ** 12 }],
  });
  expect((await road.decide(claim, "accept")).status).toBe(409);
  expect((await road.decide(claim, "set-aside", { note: "A slip", moneyTaken: true })).status).toBe(400);
  expect((await road.decide(claim, "set-aside", { note: "A slip", moneyTaken: false })).status).toBe(200);
});

test("taps on an order that the laundry does not have reach its own office, and no other", async () => {
  const [road, theirs] = [await aliWithADelivery(), await createLaundry()];
  const stranger = await theirs.book();
  const taps = road
    .offline("arrive", delivered(6500))
    .map((tap) => ({ ...tap, orderId: stranger.id, reference: "H-1999" }));
  expect((await road.send(taps[0])).status).toBe(404);
  for (const tap of [...taps, ...taps]) await dataOf(handIn(road, tap));

  const [claim, ...others] = await road.claims();
  expect(others).toEqual([]);
  expect(claim).toMatchObject({
    orderId: null,
    reference: "H-1999",
    steps: [{}, {}],
    payments: [{ amountFils: 6500 }],
  });
  expect((await dataOf(road.laundry.owner.get("/api/notifications")))[0]).toMatchObject({
    kind: "driver_conflict",
  });
  expect([await claimsIn(theirs).claims(), (await theirs.read(stranger)).version]).toEqual([[], 1]);
  await dataOf(road.decide(claim, "set-aside", { note: "Booked again as H-1002" }));
});

test("a claim's notes are exported with their customer, and erased with them", async () => {
  const road = await aliWithADelivery();
  const { owner } = road.laundry;
  const taps = road.offline({ kind: "fail", note: "Her sister Noor answered" });
  await road.laundry.act(road.order, { action: "cancel", note: "Travelling" });
  await road.sendAll(taps);
  await dataOf(road.decide((await road.claims())[0], "set-aside", { note: "Noor rang" }));
  await road.laundry.act(road.order, { action: "clear_flag", flag: "items_to_return" });
  const { id } = await dataOf(owner.post("/api/privacy/search", { phone: "0501234567" }));
  const mentions = async (path) => (await owner.get(path)).text.match(/Noor/g)?.length ?? 0;

  expect(JSON.parse((await owner.get(`/api/privacy/${id}/export.json`)).text)).toMatchObject({
    claims: [{ note: "Noor rang" }],
  });
  expect(await mentions(`/api/claims?orderId=${road.order.id}`)).toBe(2);
  await dataOf(owner.post(`/api/privacy/${id}/erase`));
  expect(await mentions(`/api/claims?orderId=${road.order.id}`)).toBe(0);
});

test("a claim on an unknown order keeps its words through an Undo, and any erasure at its laundry takes them", async () => {
  const [road, theirs] = [await aliWithADelivery(), await aliWithADelivery()];
  const kept = async ({ claims }) => JSON.stringify(await claims("?date=2027-01-13"));
  for (const one of [road, theirs]) {
    const [tap] = one.offline({ kind: "fail", note: "Noor was out" });
    await dataOf(handIn(one, { ...tap, orderId: randomUUID(), reference: "H-1999" }));
    await sendPhoto(one, tap);
    await dataOf(one.decide(tap, "set-aside", { note: "Noor booked again" }));
  }
  const { laundry, order } = road;
  await laundry.act(order, { action: "cancel", note: "Travelling" });
  await laundry.act(order, { action: "clear_flag", flag: "items_to_return" });
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: "0501234567" }));
  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`));

  expect(await kept(road)).toContain("H-1999");
  expect(await kept(road)).not.toMatch(/Noor|"hasPhoto":true/);
  expect(await kept(theirs)).toMatch(/Noor was out.*"hasPhoto":true.*Noor booked again/);
});
