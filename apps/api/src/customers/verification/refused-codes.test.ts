import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { atTheCodeStep } from "../../testing/code-step.ts";

test.each([
  ["outage", "text_unavailable 503"],
  ["lost answer", "text_unavailable"],
  [20003, "text_credentials 20003"],
  [21408, "text_route 21408"],
  [21612, "text_route 21612"],
  [21606, "text_sender 21606"],
  [21657, "text_sender 21657"],
])("on Twilio's %s the booking goes through, Unverified, and the owner is told", async (fault, trouble) => {
  const { twilio, send, book, services, alerts } = await atTheCodeStep();
  twilio.failNext(fault);

  const { outcome, verificationToken } = await dataOf(send());

  expect(outcome).toBe("skipped");
  expect((await book({ verificationToken })).data.flags).toEqual(["unverified"]);
  expect(await services()).toEqual({ sms: trouble });
  expect(await alerts()).toEqual(["sms"]);
  await send();
  expect(await services()).toEqual({ sms: "working" });
});

test.each([
  [21211, 400, "We cannot send a code to this number. Please check it"],
  [21610, 400, "We cannot send a code to this number. Please check it"],
  [21268, 400, "We cannot send a code to this number. Please check it"],
  [21611, 429, "We cannot send more codes just now. Please try again in 1 minute"],
  [
    30453,
    429,
    "Our SMS provider has paused codes to this number. Please try again in 30 minutes, or contact us",
  ],
  [20429, 429, "We cannot send more codes just now. Please try again in 1 minute"],
  [
    30450,
    429,
    "Our SMS provider has paused codes to this number. Please try again in 30 minutes, or contact us",
  ],
])("Twilio's %i is a %i that says why, and never skips verification", async (fault, status, error) => {
  const { twilio, send, book } = await atTheCodeStep();
  twilio.failNext(fault);

  expect(await send()).toMatchObject({ status, error });
  expect((await book()).code).toBe("verification_required");
});

test.each([
  [30008, "text_refused 30008"],
  [30041, "text_sender 30041"],
])(
  "after a late %i, which may stop every code, the booking goes through and the owner is told",
  async (fault, trouble) => {
    const { laundry, twilio, send, services, alerts } = await atTheCodeStep();
    twilio.failNext(fault);
    await dataOf(send());

    await twilio.reportTo(laundry.app);

    expect((await dataOf(send())).outcome).toBe("skipped");
    expect([await services(), await alerts()]).toEqual([{ sms: trouble }, ["sms"]]);
  },
);

test("a first try is not 'too many attempts' when other numbers used up the cap", async () => {
  const { laundry } = await atTheCodeStep();
  const send = (at) =>
    laundry.newCustomer().post("/api/verification/send", { phoneNumber: `+9715688800${10 + at}` });
  for (let at = 0; at < 20; at++) await dataOf(send(at));

  expect(await send(20)).toMatchObject({
    error: "We cannot send more codes just now. Please try again in 1 hour",
    headers: { "retry-after": "3600" },
  });
});
