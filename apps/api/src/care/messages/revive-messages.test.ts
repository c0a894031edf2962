import { expect, test } from "vitest";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { sendMessage } from "./send-message.ts";

const takeBack = { action: "take_back", note: "Wrong order" };
const cancel = { action: "cancel", note: "Travelling" };

/** The order's "accepted" fell due while it was cancelled. What that cancellation says is still held. */
async function acceptedThenCancelled() {
  const world = await createMessagingLaundry({
    settings: { messageChannels: { received: [], accepted: ["email"], cancelled: ["email"] } },
  });
  const order = await world.book();
  await world.laundry.act(order, "accept");
  const [accepted] = await world.messagesOf(order);
  await world.laundry.act(order, cancel);
  await sendMessage.run(world.laundry.installation, { messageId: accepted.id });
  const statuses = () => world.statusesOf(order);
  expect(await statuses()).toEqual(["accepted email withheld outdated", "cancelled email queued"]);
  return { ...world, statuses, act: (action) => world.laundry.act(order, action) };
}

test("news that a wrong cancellation held back is sent after the Undo", async () => {
  const { act, sendAll, statuses } = await acceptedThenCancelled();

  await act(takeBack);
  await sendAll();

  expect(await statuses()).toEqual(["accepted email sent", "cancelled email withheld outdated"]);
});

test("it stays unsent if its own move is taken back too, and through the next Undo", async () => {
  const { act, sendAll, statuses, smtp } = await acceptedThenCancelled();

  for (const action of [takeBack, takeBack, "accept", cancel, takeBack]) await act(action);
  await sendAll();

  expect((await statuses()).filter((status) => status.startsWith("accepted"))).toEqual([
    "accepted email withheld outdated",
    "accepted email sent",
  ]);
  expect(smtp.mails).toHaveLength(1);
});

test("a customer who heard of the cancellation gets the correction alone", async () => {
  const { act, sendAll, statuses } = await acceptedThenCancelled();
  await sendAll();

  await act(takeBack);
  await sendAll();

  expect(await statuses()).toEqual([
    "accepted email withheld outdated",
    "cancelled email sent",
    "correction email sent",
  ]);
});
