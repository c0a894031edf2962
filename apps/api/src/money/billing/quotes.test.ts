import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { holderOf } from "../../testing/order-link.ts";

const amounts = ({ lines }) => lines.map(({ name, amount }) => [name, amount]);
const washOnly = { selectedServices: [{ id: "wash-fold" }] };
const withSneakers = { action: "edit", selectedServices: [{ id: "wash-fold" }, { id: "sneakers-cleaning" }] };
const sneakersOnTop = (onTop) => ({ addedServices: [{ id: "sneakers-cleaning", onTop }] });
const post = (client, order, action) => client.post(`/api/orders/${order.id}/actions`, action);

async function quoted(laundry, amountFils, booking) {
  const order = await laundry.book({ ...washOnly, ...booking }, laundry.integrator);
  await laundry.act(order, "request_quote");
  return laundry.act(order, { action: "send_quote", amountFils });
}

async function accepted(laundry, booking) {
  return laundry.act(await quoted(laundry, 25_000, booking), "accept_quote");
}

test("a quote of 250 that is accepted under a ceiling of 100 is no estimate, and is never asked for again", async () => {
  const { laundry, statusesOf } = await createMessagingLaundry();
  const order = await quoted(laundry, 25_000, { askAboveFils: 10_000 });
  expect(order).toMatchObject({ total_amount: 65, total_is_estimate: true });

  const answer = holderOf(laundry, order).post("/actions", { action: "accept_quote", amountFils: 25_000 });
  expect(await dataOf(answer)).toMatchObject({ total_amount: 250, total_is_estimate: false });

  await laundry.advance(order, "picked_up");
  await laundry.act(order, { action: "itemise", items: [{ id: "wash-fold", grams: 30_000 }] });
  expect(await laundry.advance(order, "out_for_delivery")).toMatchObject({ total_amount: 250, flags: [] });
  const told = (await statusesOf(order)).join();
  expect([told.includes("ready"), told.includes("approval")]).toEqual([true, false]);
});

test.each([
  ["a top-up and express", { deliveryDetails: { date: "+1 day" } }, 75],
  ["a top-up, a fee and a tip", { flow: "five-step", tip: 10 }, 65],
])("the customer is shown, told and billed the whole of a quote, with %s", async (_, booking, total) => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({ settings: { minimumOrderFils: 5000 } });
  const order = await quoted(laundry, 4000, booking);
  await sendAll();

  const { offer } = (await dataOf(holderOf(laundry, order).get())).quote;
  expect(offer.total).toBe(total);
  expect(smtp.mails.at(-1).text).toContain(`is AED ${total}.00.`);
  expect(smtp.mails.at(-1).text).toContain("Top-up to the minimum order: AED 10.00");
  expect(await laundry.act(order, "accept_quote")).toMatchObject({
    lines: offer.lines,
    total_amount: total,
    quote: { offer: null },
  });
});

test("an offer whose whole has changed is told again, and cannot be accepted at the old one", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const order = await quoted(laundry, 25_000);
  await sendAll();
  const changed = await laundry.act(order, { ...withSneakers, ...sneakersOnTop(true) });
  await sendAll();
  const accept = (totalFils) =>
    holderOf(laundry, order).post("/actions", { action: "accept_quote", amountFils: 25_000, totalFils });

  expect(smtp.mails.at(-1).text).toContain("is AED 339.00.");
  expect(await accept(25_000)).toMatchObject({ status: 409, error: expect.stringContaining("has changed") });
  expect(await laundry.read(order)).toEqual(changed);
  expect((await accept(33_900)).data.total_amount).toBe(339);
});

test("a service charged on top of a quote is a line beside it, which a ceiling asks about", async () => {
  const { laundry, smtp, sendAll, statusesOf } = await createMessagingLaundry();
  const order = await accepted(laundry, { askAboveFils: 10_000, deliveryDetails: { date: "+7 days" } });

  const edited = await laundry.act(order, { ...withSneakers, ...sneakersOnTop(true) });
  expect(await laundry.act(order, { ...withSneakers, ...sneakersOnTop(true) })).toEqual(edited);
  expect(amounts(edited).map(([, amount]) => amount)).toEqual([null, 250, 89]);
  expect(edited.flags).toEqual(["awaiting_approval"]);
  await sendAll();
  expect(smtp.mails.at(-1).text).toMatch(/The bill for .* is AED 339\.00.*Quoted price: AED 250\.00/s);

  await laundry.advance(order, "pickup_started");
  expect((await statusesOf(order)).at(-1)).toContain("pickup_on_the_way");
  const mended = await laundry.act(order, { action: "edit", ...sneakersOnTop(false) });
  expect(mended).toMatchObject({ total_amount: 250, flags: [] });
});

test("a program that adds a service without saying keeps the price, and the order is flagged until someone says", async () => {
  const laundry = await billingLaundry();
  const order = await accepted(laundry, { deliveryDetails: { date: "+7 days" } });

  expect(await dataOf(post(laundry.integrator, order, withSneakers))).toMatchObject({
    total_amount: 250,
    flags: ["added_after_quote"],
    quote: { added: [{ id: "sneakers-cleaning", on_top: null }] },
  });
  const said = await laundry.act(order, { action: "edit", ...sneakersOnTop(true) });
  expect(said).toMatchObject({ total_amount: 339, flags: [] });
  expect((await laundry.history(order)).map(({ details }) => details)).toContainEqual(
    expect.objectContaining({ edited: ["quote"], total: { fromFils: 25_000, toFils: 33_900 } }),
  );
  const removed = await laundry.act(order, { action: "edit", ...washOnly });
  expect(removed).toMatchObject({ total_amount: 250, quote: { added: [] } });
});

test("garments of a service that was not quoted are asked about too, and the answer outlasts a recount", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.advance(await accepted(laundry), "picked_up");
  const count = (quantity, said) =>
    laundry.act(order, {
      action: "itemise",
      items: [
        { id: "item:duvet", quantity },
        { id: "wash-fold", grams: 9000 },
      ],
      ...said,
    });

  expect(await count(1)).toMatchObject({ total_amount: 250, flags: ["added_after_quote"] });
  await count(1, { addedServices: [{ id: "duvets-bulky", onTop: true }] });
  expect(amounts(await count(2))).toEqual([
    ["Wash & Fold", null],
    ["Quoted price", 250],
    ["Duvet", 70],
  ]);
});

test("quoted work cannot be charged on top, and nothing changes once it is counted or has left", async () => {
  const laundry = await billingLaundry();
  const order = await accepted(laundry);
  const refusal = async (action) => {
    const before = await laundry.read(order);
    const { status, error } = await post(laundry.owner, order, action);
    expect(await laundry.read(order)).toEqual(before);
    return `${status} ${error}`;
  };

  const twice = { action: "edit", addedServices: [{ id: "wash-fold", onTop: true }] };
  expect(await refusal(twice)).toBe("400 “wash-fold” is not a service that was added after the quote");
  expect(await refusal({ ...withSneakers, ...sneakersOnTop(null) })).toMatch(/^400 Please say whether/);
  expect((await laundry.act(order, withSneakers)).flags).toContain("short_turnaround");
  await laundry.advance(order, "ready");
  expect(await refusal({ action: "edit", ...washOnly })).toMatch(/^409 The bill is final/);
  await laundry.advance(order, "out_for_delivery");
  expect(await refusal({ action: "edit", ...sneakersOnTop(true) })).toMatch(/^409 The bill is final/);
});
