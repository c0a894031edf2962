import { expect, test } from "vitest";
import { bookedRoute, code, ordersRoute, samAtTheSummary, sendRoute } from "../testing/customer.ts";

async function after(mishap) {
  const world = await samAtTheSummary();
  world.laundry.failNext(ordersRoute, mishap);
  await world.sam.confirm();
  await world.sam.verifyCode(code);
  expect(world.sam.localCopies()).toHaveLength(1);
  return world;
}

function expectOneOrder(sam, laundry, unsaved) {
  expect(sam.receipt()).toMatchObject({ reference: "H-1001", unsaved });
  expect(laundry.orders).toHaveLength(1);
  expect(laundry.requestsTo(sendRoute)).toHaveLength(1);
  expect(sam.localCopies()).toEqual([]);
}

test("after a lost answer, a reload finds the order", async () => {
  const { laundry, reload } = await after("lost answer");

  const sam = await reload();
  await sam.lookForOwnOrder();

  expectOneOrder(sam, laundry, []);
});

test("after a try that never arrived, a reload books with the same key and no second code", async () => {
  const { laundry, reload } = await after("no signal");

  const sam = await reload();
  await sam.confirm();

  expectOneOrder(sam, laundry, undefined);
  expect(new Set(laundry.requestsTo(ordersRoute).map(({ headers }) => headers["idempotency-key"])).size).toBe(
    1,
  );
});

test.each([
  ["services", (sam) => sam.addService(sam.prices().offers["seven-step"][1])],
  ["pickup", (sam) => sam.changeLeg("pickup", { time: "11:00-12:00" })],
  ["delivery", (sam) => sam.changeLeg("delivery", { option: "outside" })],
  ["contact", (sam) => sam.changeContact({ phoneNumber: "058 765 4321" })],
  ["address", (sam) => sam.changeAddress({ details: "Flat 12" })],
  ["comments", (sam) => sam.changeContact({ comments: "No starch" })],
  ["frequency", (sam) => sam.useDraft.setState({ frequency: "weekly" })],
  ["tip", (sam) => sam.useDraft.setState({ tip: 5 })],
  ["askAbove", (sam) => sam.useDraft.setState({ askAbove: "90" })],
])(
  "a change of %s after a lost answer is named as not saved, though the order fills its slot",
  async (part, change) => {
    const { sam, laundry } = await after("lost answer");
    laundry.isFull = true;

    change(sam);
    await sam.confirm();

    expectOneOrder(sam, laundry, [part]);
  },
);

test("a 422 shows the order that is already booked, and says so if it cannot", async () => {
  const { sam, laundry } = await after("lost answer");
  laundry.failNext(bookedRoute, "no signal", "no signal");
  sam.changeAddress({ details: "Flat 12" });

  await sam.confirm();
  expect(sam.sees().failure.text).toContain("An earlier try was saved");
  await sam.retryBooking();

  expectOneOrder(sam, laundry, ["address"]);
});

test("typed again in a second tab, it is the same order", async () => {
  const { laundry, inNewTab } = await after("lost answer");
  laundry.isFull = true;

  const sam = await inNewTab();
  await sam.confirm();

  expectOneOrder(sam, laundry, []);
});

test("what a second tab booked, the first tab's Retry does not book again", async () => {
  const { sam, laundry, inNewTab } = await after("no signal");
  const second = await inNewTab();
  await second.confirm();
  await second.verifyCode(code);

  await sam.retryBooking();

  expect(sam.receipt().reference).toBe("H-1001");
  expect(laundry.orders).toHaveLength(1);
});

test("the next person at the computer is shown nothing of it, and books their own", async () => {
  const { inNewTab } = await after("lost answer");

  const noor = await inNewTab();
  noor.changeContact({ phoneNumber: "058 765 4321" });
  expect(await noor.lookForOwnOrder()).toBe("none");
  await noor.confirm();
  await noor.verifyCode(code);

  expect(noor.receipt().reference).toBe("H-1002");
});

test("a copy of the tab that books first is not mistaken for someone else taking the slot", async () => {
  const { sam, laundry, reload } = await samAtTheSummary();
  const copy = await reload();
  await copy.confirm();
  await copy.verifyCode(code);
  laundry.isFull = true;

  await sam.confirm();

  expectOneOrder(sam, laundry, []);
});

test("an order that was since cancelled is not called confirmed, and can be booked again", async () => {
  const { sam, laundry } = await after("lost answer");
  laundry.saved[0].stage = "cancelled";

  await sam.retryBooking();
  expect(sam.receipt()).toBeUndefined();
  expect(sam.sees().codeError).toContain("H-1001, which has since been cancelled");
  await sam.confirm();
  await sam.verifyCode(code);

  expect(sam.receipt().reference).toBe("H-1002");
});

test("an order is a sale for the first page that hears of it, and not for a copy of its tab", async () => {
  const { sam: first, reload } = await after("lost answer");
  const copiedDraft = first.keptDraft();
  expect(first.sees().sale).toBeUndefined();

  const sam = await reload();
  await sam.lookForOwnOrder();
  expect(sam.sees().sale).toMatchObject({ ref_no: "H-1001" });

  sessionStorage.setItem("draft /v2/iframe", copiedDraft);
  const copy = await reload();
  await copy.lookForOwnOrder();
  expect(copy.receipt()).toMatchObject({ reference: "H-1001" });
  expect(copy.sees().sale).toBeUndefined();
});

test("what a second tab booked is no sale for the first tab's Retry", async () => {
  const { sam, inNewTab } = await after("no signal");
  const second = await inNewTab();
  await second.confirm();
  await second.verifyCode(code);

  await sam.retryBooking();

  expect(sam.receipt().reference).toBe("H-1001");
  expect([second.sees().sale?.ref_no, sam.sees().sale]).toEqual(["H-1001", undefined]);
});

test("where the browser keeps nothing, an order whose answer was lost is a sale when it is typed again", async () => {
  const { sam, laundry, inNewTab } = await samAtTheSummary({ verification: "off", storage: () => undefined });
  laundry.failNext(ordersRoute, "lost answer");
  await sam.confirm();
  expect(sam.sees().sale).toBeUndefined();
  laundry.saved[0].alreadyBooked = true;

  const again = await inNewTab();
  again.useDraft.setState({ key: sam.useDraft.getState().key });
  await again.confirm();

  expect(again.sees().sale).toMatchObject({ ref_no: "H-1001" });
});
