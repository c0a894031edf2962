import { expect, onTestFinished, test } from "vitest";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { startSmtp } from "../../testing/smtp.ts";

async function outcomeOf({ book, sendAll, statusesOf, services, alerts }) {
  const order = await book();
  await sendAll();
  const trouble = (await services()).email;
  expect(await alerts()).toEqual(trouble ? ["email"] : []);
  return [(await statusesOf(order))[0].replace("received email ", ""), trouble];
}

test.each([
  ["554 5.7.1 <sam@example.com>: Relay access denied", "failed relay_refused", "mail_relay 554"],
  ["454 4.7.1 <sam@example.com>: Relay access denied", "retrying relay_refused", "mail_relay 454"],
  ["550 relay not permitted", "failed relay_refused", "mail_relay 550"],
  ["553 5.7.1 Sender address rejected: not owned by user", "failed sender_refused", "mail_sender 553"],
  ["530 5.7.0 Authentication required", "failed sign_in_required", "mail_sign_in 530"],
  ["550 SMTP AUTH is required for message submission", "failed sign_in_required", "mail_sign_in 550"],
  ["530 5.7.0 Must issue a STARTTLS command first", "failed tls", "mail_tls 530"],
  ["554 5.7.1 Client host rejected: Access denied", "failed refused", "mail_refused 554"],
  ["554 Refused", "failed refused", "mail_refused 554"],
  ["550 5.1.1 <relay.sender@auth.example>: User unknown", "failed bad_recipient", undefined],
  ["550 5.1.1 User unknown in relay recipient table", "failed bad_recipient", undefined],
  ["452 4.2.2 Mailbox full", "retrying recipient_away", undefined],
])("after '%s' an email is %s", async (reply, ...outcome) => {
  const messaging = await createMessagingLaundry();
  messaging.smtp.failNext(reply);

  expect(await outcomeOf(messaging)).toEqual(outcome);
});

test("a sender that is refused at once is not called a bad address", async () => {
  const messaging = await createMessagingLaundry();
  messaging.smtp.refuseNextSender(550);

  expect(await outcomeOf(messaging)).toEqual(["failed sender_refused", "mail_sender 550"]);
});

test.each([
  ["no password", {}, (url) => url.replace("hamper:p%40ss@", ""), "failed sign_in_required"],
  ["TLS to a plain port", {}, (url) => url.replace("smtp:", "smtps:"), "retrying tls"],
  ["a certificate that nobody vouches for", { disabledCommands: [] }, (url) => url, "retrying tls"],
])("with %s an email says so", async (_what, options, change, status) => {
  const server = await startSmtp(options);
  onTestFinished(server.close);
  const messaging = await createMessagingLaundry({ env: { SMTP_URL: change(server.env.SMTP_URL) } });

  expect((await outcomeOf(messaging))[0]).toBe(status);
});

test("a colleague's email that is refused reaches System status too, until one goes", async () => {
  const { laundry, smtp, sendAll, services } = await createMessagingLaundry();
  const invite = async (name) => {
    const email = `${name}@${laundry.slug}.example`;
    await laundry.owner.post("/api/users", { firstName: name, lastName: "Haddad", email, role: "manager" });
    await sendAll();
    return services();
  };
  smtp.failNext("554 5.7.1 Relay access denied");

  expect(await invite("noor")).toEqual({ email: "mail_relay 554" });
  expect(await invite("sara")).toEqual({ email: "working" });
});
