import { sendMessage } from "../../apps/api/src/care/messages/send-message.ts";
import { startSmtp } from "../../apps/api/src/testing/smtp.ts";
import { startTwilio } from "../../apps/api/src/testing/twilio.ts";
import { saveSettings } from "../support/settings.ts";
import { test as base, expect, expectAccessible } from "../support/test.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  providers: async ({}, use) => {
    const [smtp, twilio] = await Promise.all([startSmtp(), startTwilio()]);
    await use({ smtp, twilio });
    await Promise.all([smtp.close(), twilio.close()]);
  },
  laundryOptions: ({ providers: { smtp, twilio } }, use) => use({ env: { ...smtp.env, ...twilio.smsEnv } }),
});

test("an owner tests SMS, chooses it for bookings, and sends a failed email again", async ({
  office,
  laundry,
  providers,
}) => {
  const { smtp, twilio } = providers;
  laundry.installation.config.trial = false;
  await office.goto("/partner/settings/messages");
  await office.getByRole("button", { name: "Send a test by SMS" }).click();
  await office.getByLabel("UAE mobile number").fill("050 123 4567");
  await office.keyboard.press("Enter");
  await expect(office.getByText("The provider took the test")).toBeVisible();
  await office.getByLabel("Booking received by SMS").check();
  await saveSettings(office);

  const order = await laundry.book({}, laundry.integrator);
  const sendAll = async () => {
    const { data } = await laundry.owner.get(`/api/orders/${order.id}/messages`);
    for (const { id } of data.messages) await sendMessage.run(laundry.installation, { messageId: id });
  };
  smtp.failNext(550);
  await sendAll();
  await expect(office.getByRole("region", { name: "Not delivered in the last 7 days" })).toContainText(
    "(550)",
  );
  await expectAccessible(office);
  await office.getByRole("link", { name: order.ref_no }).click();
  const email = office.getByRole("dialog").getByRole("listitem").filter({ hasText: "Email ·" });
  await email.getByRole("button", { name: "Send again" }).click();
  await expect(email).toContainText("Queued");
  await sendAll();

  await expect(email).toContainText("Sent");
  expect(twilio.texts).toHaveLength(2);
  expect(smtp.mails).toHaveLength(1);
});
