import { Refusal } from "@hamper/domain/refusal";
import { expect, test } from "vitest";
import { checkRoute, code, ordersRoute, samAtTheSummary, sendRoute } from "../testing/customer.ts";

test("nothing is booked until the right code is typed", async () => {
  const { sam, laundry } = await samAtTheSummary();
  await sam.confirm();

  await sam.verifyCode("9999");
  expect(sam.sees()).toMatchObject({
    codeError: "That code is wrong",
    sentCode: { phoneNumber: "+971501234567" },
  });
  expect(laundry.requestsTo(ordersRoute)).toHaveLength(0);
  await sam.verifyCode(code);

  expect(sam.sees()).toMatchObject({
    order: { ref_no: "H-1001" },
    codeError: undefined,
    sentCode: undefined,
  });
  expect(laundry.requestsTo(ordersRoute)).toHaveLength(1);
});

test("a code that is entered twice at once is checked once", async () => {
  const { sam, laundry } = await samAtTheSummary();
  await sam.confirm();

  await Promise.all([sam.verifyCode(code), sam.verifyCode(code)]);

  expect(laundry.requestsTo(checkRoute)).toHaveLength(1);
  expect(sam.sees()).toMatchObject({ order: { ref_no: "H-1001" }, codeError: undefined });
});

test("going back and confirming again shows the code that still stands", async () => {
  const { sam } = await samAtTheSummary({ verification: "test" });
  await sam.confirm();

  sam.returnToDraft();
  expect(sam.sees().sentCode).toBeUndefined();
  await sam.confirm();

  expect(sam.sees().sentCode).toMatchObject({ outcome: "waiting", testCode: code });
});

test("a code can be asked for by another channel", async () => {
  const { sam, laundry } = await samAtTheSummary();
  await sam.confirm();

  await sam.resendCode("whatsapp");

  expect(laundry.requestsTo(sendRoute).at(-1).body).toEqual({
    phoneNumber: "+971501234567",
    channel: "whatsapp",
  });
});

test("a number that is corrected after its code needs a code of its own", async () => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.failNext(ordersRoute, new Refusal("invalid", "Please check your details", "customerDetails"));
  await sam.confirm();
  await sam.verifyCode(code);

  sam.changeContact({ phoneNumber: "058 765 4321" });
  await sam.confirm();
  expect(sam.sees()).toMatchObject({ sentCode: { phoneNumber: "+971587654321" }, failure: undefined });
  await sam.verifyCode(code);

  expect(laundry.orders).toMatchObject([{ customerDetails: { phoneNumber: "+971587654321" } }]);
});

test.each([
  ["lost answer", "We could not send your code"],
  ["outage", "We could not send your code"],
  [new Refusal("rate_limited", "Too many attempts"), "Too many attempts"],
])("when asking for a code meets %s, the customer is told and can ask again", async (mishap, words) => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.failNext(sendRoute, mishap);

  await sam.confirm();
  expect(sam.sees()).toMatchObject({ codeError: expect.stringContaining(words), busy: false });
  await sam.confirm();
  await sam.verifyCode(code);

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
});

test("a check that finds no signal keeps the code's dialog open, to try again", async () => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.failNext(checkRoute, "no signal");
  await sam.confirm();

  await sam.verifyCode(code);
  expect(sam.sees()).toMatchObject({
    codeError: expect.stringContaining("We could not check your code"),
    sentCode: { outcome: "sent" },
  });
  await sam.verifyCode(code);

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
});

test("while no code can be sent, the booking goes through without one", async () => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.canText = false;

  await sam.confirm();

  expect(sam.sees()).toMatchObject({ order: { ref_no: "H-1001" }, sentCode: undefined });
});

test("when the owner switched codes on after the page loaded, Retry asks for one", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.needsCode = true;

  await sam.confirm();
  expect(sam.sees().failure).toEqual({ text: "Please verify your number" });
  await sam.retryBooking();
  await sam.verifyCode(code);

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
});

test("when the proof of a code has expired, Retry asks for a new one", async () => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.failNext(ordersRoute, "no signal");
  await sam.confirm();
  await sam.verifyCode(code);
  laundry.tokens.clear();

  await sam.retryBooking();
  await sam.retryBooking();
  expect(sam.sees().sentCode).toMatchObject({ outcome: "sent" });
  await sam.verifyCode(code);

  expect(laundry.orders).toHaveLength(1);
});
