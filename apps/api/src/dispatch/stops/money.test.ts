import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";

const delivery = { leg: "delivery" };
const paid = (amountFils, bagCount = 2) => ({
  kind: "complete",
  bagCount,
  payment: { method: "cash", amountFils },
});

async function aliAtTheDoor() {
  const road = await aliOnTheRoad();
  const { laundry, order, press } = road;
  await press("start");
  await press({ kind: "complete", bagCount: 2 });
  await laundry.advance(order, "out_for_delivery");
  laundry.clock.set("2027-01-14 18:00");
  const cashUp = (date) => dataOf(laundry.owner.get(`/api/reports/cash-up?date=${date}`));
  return { ...road, cashUp };
}

test("cash taken offline and sent twice the next morning counts once, for the day it was taken", async () => {
  const { laundry, order, tap, send, cashUp } = await aliAtTheDoor();
  const delivered = tap(paid(6900), delivery);

  laundry.clock.set("2027-01-15 08:00");
  await Promise.all([send(delivered), send(delivered)]);

  expect(await cashUp("2027-01-14")).toMatchObject([{ name: "Ali", cashFils: 6900, cardTerminalFils: 0 }]);
  expect(await cashUp("2027-01-15")).toEqual([]);
  expect((await laundry.act(order, "confirm_delivery")).status).toBe("completed");
});

test("cash is kept, and flagged for refund, when the order was cancelled meanwhile", async () => {
  const { laundry, order, press } = await aliAtTheDoor();
  await laundry.act(order, { action: "cancel", note: "A mistake" });

  expect((await press(paid(6900), delivery)).result).toBe("conflict");
  expect(await laundry.read(order)).toMatchObject({
    amount_paid: 69,
    flags: expect.arrayContaining(["refund_due"]),
  });
});

test("cash is kept when it is too much, and when the rest of the tap cannot count", async () => {
  const { laundry, order, press } = await aliAtTheDoor();

  expect((await press(paid(7000, 1), delivery)).result).toBe("conflict");
  expect(await laundry.read(order)).toMatchObject({ stage: "out_for_delivery", balance_due: -1 });
});

test("undoing a handover takes its cash back, so doing it again counts once, on a new receipt", async () => {
  const { laundry, order, press, cashUp } = await aliAtTheDoor();
  const mistake = await press(paid(690), delivery);
  await press({ kind: "undo", tapId: mistake.id }, delivery);
  await press(paid(6900), delivery);

  expect(await cashUp("2027-01-14")).toMatchObject([{ cashFils: 6900 }]);
  expect((await laundry.read(order)).balance_due).toBe(0);
  const { invoices } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`));
  expect(invoices.map(({ number }) => number)).toEqual(["RCT-000001", "CN-000001", "RCT-000002"]);
});

test("money that a phone reports a day late is invoiced as supplied on the day when it was taken", async () => {
  const { laundry, tap, send } = await aliAtTheDoor();
  const bagMissing = tap(paid(5000, 1), delivery);

  laundry.clock.set("2027-01-15 08:00");
  await send(bagMissing);

  expect(await dataOf(laundry.owner.get("/api/invoices/RCT-000001"))).toMatchObject({
    date: "2027-01-15",
    suppliedOn: "2027-01-14",
  });
});

test("part of the bill at the door gets the handover's one document, and without a handover its own", async () => {
  const documentsAfter = async (deed) => {
    const { laundry, order, press } = await aliAtTheDoor();
    await press(deed, delivery);
    const { invoices } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`));
    return invoices.map(({ totalFils }) => totalFils);
  };

  expect(await documentsAfter(paid(5000))).toEqual([6900]);
  // A bag is missing, and no reason is given, so the tap goes to the office.
  expect(await documentsAfter(paid(5000, 1))).toEqual([5000]);
});
