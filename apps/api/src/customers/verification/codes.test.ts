import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { atTheCodeStep } from "../../testing/code-step.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a texted code is good for one booking, with that number alone", async () => {
  const { twilio, phoneNumber, send, check, book } = await atTheCodeStep();
  expect((await book()).code).toBe("verification_required");

  const sent = await dataOf(send());
  const proof = await dataOf(check());

  expect(sent).toEqual({
    outcome: "sent",
    channel: "sms",
    channels: ["sms", "whatsapp"],
    resendInSeconds: 60,
    codeId: expect.any(String),
  });
  expect(twilio.texts).toMatchObject([{ To: phoneNumber, ValidityPeriod: "600" }]);
  expect((await book(proof, newPhone())).code).toBe("verification_required");
  expect((await book(proof)).data.verified).toBe(true);
  expect((await book(proof)).code).toBe("verification_required");
  expect((await check()).code).toBe("code_expired");
});

test("a check whose answer was lost can be repeated, even on the last guess, and gives the same token", async () => {
  const { send, check, book, wrongCode } = await atTheCodeStep();
  await send();
  for (let guess = 0; guess < 4; guess++) await check(wrongCode());

  const lost = await dataOf(check());
  for (let again = 0; again < 6; again++) expect(await dataOf(check())).toEqual(lost);

  expect((await book(lost)).data.verified).toBe(true);
});

test("two checks at once get one token, and a used code still takes only five guesses", async () => {
  const { send, check, wrongCode } = await atTheCodeStep();
  await send();

  const [one, other] = await Promise.all([dataOf(check()), dataOf(check())]);
  expect(one).toEqual(other);

  for (let guess = 0; guess < 5; guess++) expect((await check(wrongCode())).code).toBe("code_wrong");
  expect((await check()).code).toBe("code_expired");
});

test("once a code is used, the next needs no wait", async () => {
  const { twilio, send, check, book } = await atTheCodeStep();
  await send();
  await book(await dataOf(check()));

  expect((await send()).data.outcome).toBe("sent");

  expect(twilio.texts.filter(({ ValidityPeriod }) => ValidityPeriod === "600")).toHaveLength(2);
  expect((await book(await dataOf(check()))).status).toBe(201);
});

test("a code may be typed in Arabic digits", async () => {
  const { twilio, send, check } = await atTheCodeStep();
  await send();

  expect((await check(twilio.lastCode().replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]))).status).toBe(200);
});

test("WhatsApp takes the code in its template, and one that is refused at once goes by SMS", async () => {
  const { laundry, twilio, send, check } = await atTheCodeStep();
  expect((await send("whatsapp")).data.channel).toBe("whatsapp");
  laundry.clock.advance({ seconds: 60 });
  twilio.failNext(63007);

  expect((await send("whatsapp")).data.channel).toBe("sms");
  expect(twilio.texts.map(({ ContentSid }) => ContentSid)).toEqual(["HXcode", undefined]);
  expect((await check()).status).toBe(200);
});

test("a second code waits a minute, even when both are asked for at once", async () => {
  const { laundry, twilio, send } = await atTheCodeStep();
  await Promise.all([send(), send()]);
  laundry.clock.advance({ seconds: 59 });

  expect((await send()).data).toMatchObject({ outcome: "waiting", resendInSeconds: 1 });
  expect(twilio.texts).toHaveLength(1);
});

test("a code lasts ten minutes", async () => {
  const { laundry, send, check } = await atTheCodeStep();
  await send();
  laundry.clock.advance({ minutes: 10 });

  expect((await check()).code).toBe("code_expired");
});

test("a code takes five guesses, even at once, and a number ten wrong ones a day", async () => {
  const { laundry, send, check, wrongCode } = await atTheCodeStep();
  for (let round = 0; round < 2; round++) {
    await send();
    const guesses = await Promise.all(Array.from({ length: 7 }, () => check(wrongCode())));
    expect(guesses.filter(({ code }) => code === "code_wrong")).toHaveLength(5);
    expect((await check()).code).toBe("code_expired");
    laundry.clock.advance({ minutes: 1 });
  }

  await send();
  expect((await check()).status).toBe(429);
});

test("the sixth code in an hour is refused, and gives no leave to book", async () => {
  const { laundry, twilio, send, book } = await atTheCodeStep();
  for (let sent = 0; sent < 5; sent++) {
    await send();
    laundry.clock.advance({ minutes: 1 });
  }

  expect((await send()).status).toBe(429);
  expect(twilio.texts).toHaveLength(5);
  expect((await book()).code).toBe("verification_required");
});

test.each([
  ["one network address", (laundry) => [laundry.customer, newPhone()]],
  ["one range of numbers", (laundry, at) => [laundry.newCustomer(), `+9715677700${10 + at}`]],
])("%s gets twenty codes an hour", async (_title, asker) => {
  const { laundry, twilio } = await atTheCodeStep();
  const statuses = [];
  for (let at = 0; at < 21; at++) {
    const [customer, phoneNumber] = asker(laundry, at);
    statuses.push((await customer.post("/api/verification/send", { phoneNumber })).status);
  }

  expect(statuses.at(-1)).toBe(429);
  expect(twilio.texts).toHaveLength(20);
});

test("the lead time is judged as of the first request for a code", async () => {
  const { laundry, send, check, book } = await atTheCodeStep({ at: "2027-01-11 14:58" });
  await send();
  laundry.clock.set("2027-01-11 15:03");
  await send();

  const pickupDetails = { date: "Today", time: "16:00-17:00" };
  expect((await book({ ...(await dataOf(check())), pickupDetails })).status).toBe(201);
});

test("with no sender a trial shows the code, and a live installation skips the step", async () => {
  const [trial, live] = [
    await createLaundry(),
    await createLaundry({ env: { PUBLIC_URL: "https://laundry.example" } }),
  ];
  const phoneNumber = newPhone();

  const { testCode } = await dataOf(trial.customer.post("/api/verification/send", { phoneNumber }));
  const proof = await dataOf(trial.customer.post("/api/verification/check", { phoneNumber, code: testCode }));

  expect((await trial.book({ customerDetails: { phoneNumber }, ...proof })).verified).toBe(false);
  expect((await live.customer.post("/api/verification/send", { phoneNumber })).data).toEqual({
    outcome: "skipped",
  });
});
