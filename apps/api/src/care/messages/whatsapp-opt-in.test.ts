import { gunzipSync } from "node:zlib";
import { parseInput } from "@hamper/domain/input/parse-input";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { expect, test } from "vitest";
import { requestFingerprints } from "../../orders/life-cycle/idempotency.ts";
import { booking, newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { linkOf } from "../../testing/order-link.ts";

const messageChannels = { received: ["whatsapp"], accepted: ["whatsapp"], cancelled: ["sms", "whatsapp"] };
const byWhatsapp = { settings: { messageChannels } };
const agreeing = { whatsappOptIn: true };
const optInOf = (order) => `/api/orders/${order.id}/whatsapp-opt-in`;

test("without an opt-in, each WhatsApp message goes as one SMS", async () => {
  const { laundry, twilio, book, sendAll } = await createMessagingLaundry(byWhatsapp);
  const order = await book();
  await sendAll();
  await laundry.act(order, { action: "cancel", note: "Asked to" });
  await sendAll();

  expect(twilio.arrivals()).toEqual(["sms", "sms"]);
});

test("an opt-in names the laundry and who took it, and holds for that number's later orders", async () => {
  const { laundry, twilio, book, sendAll } = await createMessagingLaundry(byWhatsapp);
  const { customer_phone: phoneNumber } = await book({}, agreeing);
  await dataOf(laundry.owner.patch("/api/settings", { name: "Suds" }));
  const later = await book({ phoneNumber });
  await book();
  await sendAll();

  expect(twilio.arrivals()).toEqual(["whatsapp", "whatsapp", "sms"]);
  expect(await dataOf(laundry.integrator.get(optInOf(later)))).toEqual({
    optedIn: true,
    offered: true,
    records: [
      {
        optedIn: true,
        businessName: "Marina Laundry",
        at: "2027-01-11T04:00:00.000Z",
        actor: { kind: "api_key", name: "Marketplace" },
      },
    ],
  });
});

test("an opt-in is one laundry's, and does not follow an order to a corrected number", async () => {
  const [ours, theirs] = [await createMessagingLaundry(byWhatsapp), await createMessagingLaundry(byWhatsapp)];
  const order = await ours.book({}, agreeing);
  await theirs.book({ phoneNumber: order.customer_phone });
  const customerDetails = { firstName: "Sam", phoneNumber: newPhone(), email: "sam@example.com" };
  await ours.laundry.act(order, { action: "edit", customerDetails });
  for (const { sendAll } of [ours, ours, theirs]) await sendAll();

  expect([ours.twilio.arrivals(), theirs.twilio.arrivals()]).toEqual([["sms"], ["sms"]]);
});

test("withdrawing on the order page turns even a queued message into an SMS", async () => {
  const { laundry, twilio, book, sendAll, statusesOf } = await createMessagingLaundry(byWhatsapp);
  const order = await book({}, agreeing);

  const answer = await dataOf(laundry.customer.post(linkOf(order, "/whatsapp-opt-in"), { optedIn: false }));
  await sendAll();
  await sendAll();

  expect(answer).toEqual({ available: true, stopped: false, whatsapp: { optedIn: false } });
  expect(twilio.arrivals()).toEqual(["sms"]);
  expect(await statusesOf(order)).toEqual(["received whatsapp withheld no_opt_in", "received sms sent"]);
});

test("the office takes an opt-in down once, however often it is sent, and can take it back", async () => {
  const { laundry, book } = await createMessagingLaundry(byWhatsapp);
  const [order, coordinator] = [await book(), await laundry.hire("coordinator")];
  const set = (optedIn) => dataOf(coordinator.put(optInOf(order), { optedIn }));

  await Promise.all([set(true), set(true)]);
  const { optedIn, records } = await set(false);

  expect(optedIn).toBe(false);
  expect(records).toMatchObject([{ optedIn: false }, { optedIn: true, actor: { name: "Coordinator" } }]);
  expect((await coordinator.put(optInOf(order), { optedIn: "yes" })).field).toBe("optedIn");
});

test("an Unverified booking's opt-in counts only once staff accept it", async () => {
  const { laundry, book, statusesOf } = await createMessagingLaundry({
    settings: { messageChannels, verifyPhones: false },
  });
  const real = await book();
  const sameNumber = { customerDetails: { phoneNumber: real.customer_phone }, ...agreeing };
  const [prank, honest] = [await laundry.book(sameNumber), await laundry.book(sameNumber)];

  expect((await laundry.customer.post(linkOf(prank, "/whatsapp-opt-in"), { optedIn: true })).status).toBe(
    409,
  );
  await laundry.act(prank, { action: "reject", note: "A prank" });
  expect((await laundry.owner.get(optInOf(real))).data.optedIn).toBe(false);
  await laundry.act(honest, "accept");

  expect(await statusesOf(honest)).toEqual(["accepted whatsapp queued"]);
});

test("only a laundry that uses WhatsApp asks, but an opt-in can always be withdrawn", async () => {
  const { laundry, book } = await createMessagingLaundry();
  const switchOf = async (order) => (await laundry.customer.get(linkOf(order, "/message-switch"))).data;

  expect((await switchOf(await book())).whatsapp).toBeUndefined();
  expect((await switchOf(await book({}, agreeing))).whatsapp).toEqual({ optedIn: true });
});

test("a repeated booking does not give a withdrawn opt-in again", async () => {
  const { laundry } = await createMessagingLaundry(byWhatsapp);
  const send = () => dataOf(laundry.integrator.post("/api/orders", body, { "idempotency-key": "once" }));
  const body = booking(agreeing);
  const order = await send();
  await dataOf(laundry.owner.put(optInOf(order), { optedIn: false }));

  expect((await send()).id).toBe(order.id);
  expect((await laundry.owner.get(optInOf(order))).data.optedIn).toBe(false);
});

test("a booking that says nothing of WhatsApp has the fingerprint that the first release stored", () => {
  const leg = { option: "in-person", time: "10:00-11:00" };
  const request = parseInput(BookingRequest, {
    customerDetails: { firstName: "Sam", phoneNumber: "0501234567" },
    selectedServices: [{ id: "wash-fold" }],
    pickupDetails: { ...leg, date: "Tomorrow" },
    deliveryDetails: { ...leg, date: "+2 days" },
  });

  expect(requestFingerprints({ kind: "customer" }, "k", request).requestHash).toBe(
    "cE4d_mggOIBruG7cQ24u3FWJAowYlTT5Qpe0TRx3wWY",
  );
});

test("an opt-in is exported, and erased with its customer", async () => {
  const { laundry, book } = await createMessagingLaundry(byWhatsapp);
  const order = await book({}, agreeing);
  await laundry.act(order, { action: "cancel", note: "Asked to" });
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));

  const { whatsappOptIns } = JSON.parse((await laundry.owner.get(`/api/privacy/${id}/export.json`)).text);
  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`));

  expect(whatsappOptIns).toMatchObject([{ optedIn: true, businessName: "Marina Laundry" }]);
  expect((await laundry.owner.get(optInOf(order))).data.records).toEqual([]);
});

test("the owner's download holds the laundry's opt-ins, and no other's", async () => {
  const [ours, theirs] = [await createMessagingLaundry(), await createMessagingLaundry()];
  const order = await ours.book({}, agreeing);
  await theirs.book({}, agreeing);

  const { app, owner } = ours.laundry;
  const { rawPayload } = await app.inject({ url: "/api/backup", headers: owner.headers });

  const lines = gunzipSync(rawPayload).toString().split("\n");
  expect(lines.filter((line) => line.startsWith('{"table":"whatsapp_opt_ins"'))).toEqual([
    expect.stringContaining(order.id),
  ]);
});
