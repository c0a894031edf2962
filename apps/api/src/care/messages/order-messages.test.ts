import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { remindCustomers } from "./remind-customers.ts";

test("a customer hears of each step once, by the default channels", async () => {
  const { laundry, twilio, smtp, book, sendAll } = await createMessagingLaundry();
  const order = await book();
  await sendAll();
  for (const stage of ["confirmed", "pickup_started", "ready", "out_for_delivery", "delivered"]) {
    await laundry.advance(order, stage);
    await sendAll();
  }

  expect(smtp.mails.map(({ subject }) => subject)).toEqual(
    ["Booking received", "Booking accepted", "Laundry ready", "Delivered"].map(
      (title) => `${title}: order ${order.ref_no}`,
    ),
  );
  expect(twilio.texts.map(({ Body }) => Body)).toEqual([
    `Marina Laundry: Our driver is on the way to collect order ${order.ref_no}.`,
    `Marina Laundry: Our driver is on the way to deliver order ${order.ref_no}.`,
  ]);
});

test("an email explains an estimate that is topped up to the minimum", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({ settings: { minimumOrderFils: 5000 } });
  await laundry.book({ selectedServices: [{ id: "clean-iron" }] }, laundry.integrator);
  await sendAll();

  expect(smtp.mails[0].text).toContain("Top-up to the minimum order: AED 46.00\nEstimated total: AED 50.00");
});

test("an email says that express is still to come on an estimate, and gives a waiting quote's own total", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const order = await laundry.book({ deliveryDetails: { date: "+1 day" } }, laundry.integrator);
  await sendAll();
  expect(smtp.mails[0].text).toContain("Estimated total: AED 69.00\nExpress: +50% surcharge");

  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000 });
  const deliveryDetails = { date: "2027-01-13", time: "12:00-13:00" };
  await laundry.act(order, { action: "reschedule", deliveryDetails, note: "By phone" });
  await sendAll();
  const { text } = smtp.mails.find((mail) => mail.text.includes("has moved"));
  expect(text).toContain("Total if accepted: AED 375.00");
  expect(text).not.toContain("surcharge");
});

test("the first email has Dubai's date, the link and the calendar file, and keeps a name as text", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry({
    at: "2027-01-11T23:30Z",
    settings: { name: "مغسلة المارينا", bookingEmail: "hello@marina.example" },
  });
  const order = await laundry.book(
    { customerDetails: { firstName: "<b>Sam</b>" }, pickupDetails: { date: "Today", time: "09:00-10:00" } },
    laundry.integrator,
  );
  await sendAll();

  const [mail] = smtp.mails;
  expect(mail.recipients).toEqual(["sam@example.com"]);
  expect(mail.from.value).toEqual([{ name: "مغسلة المارينا", address: "orders@laundry.example" }]);
  expect(mail.replyTo.text).toBe("hello@marina.example");
  expect(mail.text).toContain("for pickup on Tue 12 Jan, 09:00-10:00");
  expect(mail.text).toContain("Estimated total: AED 69.00");
  expect(mail.html).toContain(`href="${order.order_link}"`);
  expect(mail.html).toContain("&#60;b&#62;Sam");
  expect(mail.html).not.toContain("<b>");
  expect(mail.attachments).toMatchObject([{ contentType: "text/calendar", filename: `${order.ref_no}.ics` }]);
  expect(String(mail.attachments[0].content)).toContain("DTSTART:20270112T050000Z");
});

test.each([
  ["its own template", { TWILIO_WHATSAPP_ORDER_TEMPLATE_AR: "HXarabic" }, "HXarabic"],
  ["the only template", {}, "HXorder"],
])("an Arabic order's WhatsApp message takes %s", async (_, env, template) => {
  const settings = { messageChannels: { received: ["whatsapp"] } };
  const { laundry, twilio, sendAll } = await createMessagingLaundry({ env, settings });

  for (const locale of ["ar", "en"])
    await laundry.book(
      { locale, whatsappOptIn: true, customerDetails: { phoneNumber: newPhone() } },
      laundry.integrator,
    );
  await sendAll();

  expect(twilio.texts.map(({ ContentSid }) => ContentSid)).toEqual([template, "HXorder"]);
});

test("the partner chooses the channels: WhatsApp carries the link, and SMS never does", async () => {
  const { twilio, smtp, book, sendAll } = await createMessagingLaundry({
    settings: { name: "Suds.ae 04 555 0199", messageChannels: { received: ["sms", "whatsapp"] } },
  });
  const order = await book({}, { whatsappOptIn: true });
  await sendAll();

  const sentence = `We have your booking ${order.ref_no}, for pickup on Tue 12 Jan, 10:00-11:00. We will confirm it soon.`;
  const [sms, whatsapp] = twilio.texts;
  expect(smtp.mails).toEqual([]);
  expect(sms).toMatchObject({ To: order.customer_phone, Body: `Suds ae: ${sentence}` });
  expect(whatsapp).toMatchObject({ To: `whatsapp:${order.customer_phone}`, ContentSid: "HXorder" });
  expect(JSON.parse(whatsapp.ContentVariables)).toEqual({
    1: "Suds.ae 04 555 0199",
    2: sentence,
    3: order.order_link,
  });
});

test("a quote's email gives the amount and the note", async () => {
  const { laundry, smtp, book, sendAll } = await createMessagingLaundry();
  const order = await book();
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 12_000, note: "Silk needs hand washing" });
  await sendAll();

  expect(smtp.mails.at(-1).text).toMatch(
    /is AED 120\.00\..*\n\nSilk needs hand washing\n\n(.+\n)+\nAnswer the quote: https/,
  );
});

test("an Unverified order hears nothing until it is accepted, nor when it is rejected", async () => {
  const { laundry, statusesOf } = await createMessagingLaundry({ settings: { verifyPhones: false } });
  const [accepted, rejected] = [await laundry.book(), await laundry.book()];

  await laundry.act(accepted, "accept");
  await laundry.act(rejected, { action: "reject", note: "A prank" });

  expect(await statusesOf(accepted)).toEqual(["accepted email queued"]);
  expect(await statusesOf(rejected)).toEqual([]);
});

test("a booking that is sent twice makes one message", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const twice = { post: (path, body) => laundry.integrator.post(path, body, { "idempotency-key": "once" }) };

  await Promise.all([laundry.book({}, twice), laundry.book({}, twice)]);
  await sendAll();

  expect(smtp.mails).toHaveLength(1);
});

test("a landline with no email gets nothing, and nothing fails", async () => {
  const { laundry, statusesOf } = await createMessagingLaundry();
  const order = await laundry.book(
    { customerDetails: { phoneNumber: "04 555 0199", email: "" } },
    laundry.owner,
  );
  await laundry.act(order, { action: "cancel", note: "Asked to" });

  expect(await statusesOf(order)).toEqual([]);
});

test("a reminder goes once, two hours ahead, and again for a new time", async () => {
  const { laundry, book, messagesOf, sendAll } = await createMessagingLaundry({ at: "2027-03-01 08:00" });
  const [order, unaccepted] = [await book(), await book()];
  await laundry.act(order, "accept");
  const remindersAt = async (time, about = order) => {
    laundry.clock.set(time);
    await Promise.all([remindCustomers.run(laundry.installation), remindCustomers.run(laundry.installation)]);
    await sendAll();
    return (await messagesOf(about)).filter(({ kind }) => kind === "reminder").map(({ fate }) => fate);
  };

  expect(await remindersAt("2027-03-02 07:59")).toEqual([]);
  expect(await remindersAt("2027-03-02 08:00")).toEqual(["sent"]);
  expect(await remindersAt("2027-03-02 08:10", unaccepted)).toEqual([]);
  const pickupDetails = { date: "Today", time: "15:00-16:00" };
  await laundry.act(order, { action: "reschedule", pickupDetails, note: "Asked to" });
  expect(await remindersAt("2027-03-02 13:00")).toEqual(["sent", "sent"]);
});

test.each([
  ["a trial shows what it would have sent", {}, [{ kind: "received", fate: "test" }]],
  ["a live installation records nothing", { PUBLIC_URL: "https://laundry.example" }, []],
])("with no provider, %s", async (_title, env, messages) => {
  const laundry = await createLaundry({ env });
  const order = await laundry.book({}, laundry.integrator);

  expect((await laundry.owner.get(`/api/orders/${order.id}/messages`)).data.messages).toMatchObject(messages);
});
