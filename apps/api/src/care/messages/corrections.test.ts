import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { readyOrder } from "../../testing/invoice-emails.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";

const takeBack = { action: "take_back", note: "Wrong order" };

async function acceptedOrder() {
  const world = await createMessagingLaundry();
  const order = await world.book();
  await world.laundry.act(order, "accept");
  await world.sendAll();
  const before = (await world.statusesOf(order)).length;
  return {
    ...world,
    order,
    act: (action) => world.laundry.act(order, action),
    news: async () => (await world.statusesOf(order)).slice(before),
  };
}

const documentsOf = async ({ owner }, { id }) =>
  (await dataOf(owner.get(`/api/orders/${id}/statement`))).invoices.map(
    ({ number, totalFils }) => `${number} ${totalFils}`,
  );

test("a move's message waits longer than its Undo, and then is never sent", async () => {
  const { act, sendAll, news } = await acceptedOrder();
  await act({ action: "reschedule", pickupDetails: { date: "Tomorrow", time: "15:00" }, note: "Asked" });
  await act(takeBack);

  expect(await sendAll()).toEqual([12]);
  expect(await news()).toEqual(["rescheduled email withheld outdated"]);
});

test("a customer who was told gets a correction wherever they were told, once", async () => {
  const { act, order, sendAll, news, messagesOf } = await acceptedOrder();
  await act({ action: "cancel", note: "Travelling" });
  await sendAll();

  await act(takeBack);
  await act(takeBack);
  await sendAll();

  expect((await news()).toSorted()).toEqual([
    "cancelled email sent",
    "cancelled sms sent",
    "correction email sent",
    "correction sms sent",
  ]);
  expect((await messagesOf(order)).at(-1).sentence).toBe(
    `Sorry, our last message about order ${order.ref_no} was a mistake. Pickup is Tue 12 Jan, 10:00-11:00.`,
  );
});

test("a correction stays unsent if the move is made again first", async () => {
  const { act, sendAll, news } = await acceptedOrder();
  const cancel = { action: "cancel", note: "Travelling" };
  await act(cancel);
  await sendAll();

  await act(takeBack);
  await act(cancel);
  await sendAll();

  expect(await news()).toContain("correction sms withheld outdated");
});

test("a handover undone in time emails nothing, and the real one brings all three documents", async () => {
  const { laundry, order, moveTo, inbox } = await readyOrder();
  await moveTo("delivered");
  await laundry.act(order, takeBack);
  expect(await inbox()).toEqual([]);

  await moveTo("delivered");

  expect(await inbox()).toEqual([
    ["Delivered: order H", "INV-000001.pdf", "CN-000001.pdf", "INV-000002.pdf"],
  ]);
});

test("a paid handover that is taken back leaves the money recorded, as paid ahead", async () => {
  const { laundry, order, moveTo, post, inbox } = await readyOrder();
  await moveTo("delivered");
  await post("payments", 6900);
  await inbox();

  expect(await laundry.act(order, takeBack)).toMatchObject({ stage: "ready", amount_paid: 69 });
  expect(await inbox()).toEqual([
    ["Correction: order H", `${order.ref_no}.ics`, "CN-000001.pdf", "INV-000002.pdf"],
  ]);

  expect((await moveTo("delivered")).stage).toBe("completed");
  expect(await documentsOf(laundry, order)).toEqual(["INV-000001 6900", "CN-000001 6900", "INV-000002 6900"]);
});

test("money paid ahead is invoiced again when a cancellation is taken back", async () => {
  const { laundry, order, moveTo, post } = await readyOrder();
  await post("payments", 2000);
  expect((await moveTo("cancelled")).flags).toContain("refund_due");

  expect((await laundry.act(order, takeBack)).flags).toEqual([]);
  expect(await documentsOf(laundry, order)).toEqual(["INV-000001 2000", "CN-000001 2000", "INV-000002 2000"]);
});
