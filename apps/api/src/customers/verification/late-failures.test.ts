import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { atTheCodeStep } from "../../testing/code-step.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { reportStatus } from "../../testing/twilio.ts";
import { codes } from "./tables.ts";

const notOnWhatsapp = { MessageStatus: "failed", ErrorCode: "63024" };

test("a code that WhatsApp fails to deliver follows by SMS, in its language, and verifies the booking", async () => {
  const { laundry, twilio, phoneNumber, check, book, progress, services } = await atTheCodeStep();
  twilio.failNext(63024);
  const sent = await dataOf(
    laundry.customer.post("/api/verification/send?lang=ar", { phoneNumber, channel: "whatsapp" }),
  );
  expect(await progress(sent)).toEqual({ state: "on_its_way", channel: "whatsapp", error: null });

  await twilio.reportTo(laundry.app);

  expect(twilio.arrivals()).toEqual(["sms"]);
  expect(twilio.texts[1].Body).toMatch(/^\d{4} رمز حجزك/);
  expect(await progress(sent)).toEqual({ state: "delivered", channel: "sms", error: null });
  expect(await services()).toEqual({ whatsapp: "working", sms: "working" });
  const [stored] = await laundry.installation.db.select().from(codes).where(eq(codes.phone, phoneNumber));
  expect(Object.values(stored)).toContain(phoneNumber);
  expect(Object.values(stored)).not.toContain(twilio.lastCode());
  expect((await book(await dataOf(check()))).data.verified).toBe(true);
});

test("however the reports repeat or cross, one SMS follows, and only on Twilio's signature", async () => {
  const { laundry, twilio, send, check } = await atTheCodeStep();
  await send("whatsapp");
  const report = (what, token) => reportStatus(laundry.app, twilio.texts[0], what, token);

  expect((await report(notOnWhatsapp, "another token")).statusCode).toBe(403);
  expect(twilio.texts).toHaveLength(1);
  await Promise.all([report(notOnWhatsapp), report(notOnWhatsapp), report({ MessageStatus: "sent" })]);
  await report({ ...notOnWhatsapp, MessageStatus: "undelivered" });

  expect(twilio.texts).toHaveLength(2);
  expect((await check()).status).toBe(200);
});

test.each([
  ["delivered", ({ laundry, twilio }) => twilio.reportTo(laundry.app), 1],
  ["used", ({ check }) => check(), 1],
  ["expired", ({ laundry }) => laundry.clock.advance({ minutes: 10 }), 1],
  [
    "replaced",
    ({ laundry, send }) => {
      laundry.clock.advance({ minutes: 1 });
      return send("whatsapp");
    },
    2,
  ],
])("no SMS follows a code that was already %s", async (_what, happen, texts) => {
  const step = await atTheCodeStep();
  await step.send("whatsapp");
  await happen(step);

  expect((await reportStatus(step.laundry.app, step.twilio.texts[0], notOnWhatsapp)).statusCode).toBe(204);
  expect(step.twilio.texts).toHaveLength(texts);
});

test.each([
  ["after", false],
  ["before", true],
])("a lost answer and a report %s it make one SMS between them", async (_when, reportsFirst) => {
  const { laundry, twilio, send, check } = await atTheCodeStep();
  const report = () => reportStatus(laundry.app, twilio.texts[0], notOnWhatsapp);
  twilio.failNext("lost answer");
  if (reportsFirst) twilio.holdAnswers(report);

  expect((await send("whatsapp")).data.outcome).toBe("sent");
  await report();

  expect(twilio.texts.map(({ Body }) => Boolean(Body))).toEqual([false, true]);
  expect((await check()).status).toBe(200);
});

test("the SMS brings no new guesses", async () => {
  const { laundry, twilio, send, check, wrongCode } = await atTheCodeStep();
  twilio.failNext(63024);
  await send("whatsapp");
  for (let guess = 0; guess < 5; guess++) await check(wrongCode());
  await twilio.reportTo(laundry.app);

  expect((await check()).code).toBe("code_expired");
});

test.each([
  ["sms", [30002], { sms: "text_account 30002" }],
  ["sms", [30007], { sms: "text_filtered 30007" }],
  ["whatsapp", [63027, 21408], { whatsapp: "text_template 63027", sms: "text_route 21408" }],
])("when a code by %s meets %j late, the customer books at once and the owner is told", async (...row) => {
  const [channel, faults, troubles] = row;
  const { laundry, twilio, send, book, progress, services, alerts } = await atTheCodeStep();
  twilio.failNext(...faults);
  const sent = await dataOf(send(channel));
  await twilio.reportTo(laundry.app);

  expect((await progress(sent)).state).toBe("outage");
  const { outcome, verificationToken } = await dataOf(send());

  expect(outcome).toBe("skipped");
  expect((await book({ verificationToken })).data.flags).toEqual(["unverified"]);
  expect(await services()).toEqual(troubles);
  expect((await alerts()).sort()).toEqual(Object.keys(troubles).sort());
});

test("a number that turns out not to exist is told so, gets no leave to book, and alarms nobody", async () => {
  const { laundry, twilio, send, book, progress, alerts } = await atTheCodeStep();
  twilio.failNext(30005);
  const sent = await dataOf(send());
  await twilio.reportTo(laundry.app);

  const error = "We cannot send a code to this number. Please check it";
  expect(await progress(sent)).toEqual({ state: "failed", channel: "sms", error });
  expect(await send()).toMatchObject({ status: 400, error });
  expect((await book()).code).toBe("verification_required");
  expect(await alerts()).toEqual([]);
  laundry.clock.advance({ minutes: 1 });
  expect((await send("whatsapp")).data.outcome).toBe("sent");
});

test("an outage that is reported late never logs anyone in", async () => {
  const { laundry, twilio, phoneNumber } = await atTheCodeStep();
  const send = () => laundry.customer.post("/api/log-in/send", { phoneNumber });
  twilio.failNext(30002);
  await dataOf(send());
  await twilio.reportTo(laundry.app);

  expect((await send()).error).toBe("We cannot send a code just now. Please type your details instead");
});

test("another laundry cannot follow a code", async () => {
  const { codeId } = await dataOf((await atTheCodeStep()).send());

  expect((await (await createLaundry()).customer.get(`/api/verification/codes/${codeId}`)).status).toBe(404);
});
