import { m } from "@hamper/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anOrderAt } from "../testing/orders.ts";
import { orderMessageKinds, pageKinds } from "./kinds.ts";
import { smsBody } from "./sms.ts";
import { sentenceFor } from "./wording.ts";

const english = { locale: "en" };
const arabic = { locale: "ar" };
const longName = "مغسلة المارينا الذهبية للتنظيف الجاف وكي الملابس ذ م م";

const sms = (laundryName, kind, order) =>
  smsBody(laundryName, sentenceFor(kind, order, { channel: "sms", laundryName }), { locale: order.locale });

/** The longest that a reference, a date and an amount get. */
function longestOrder(locale, stage = "quote_sent") {
  const order = anOrderAt(stage);
  return {
    ...{ ...order, locale, number: 9_999_999 },
    quote: { amountFils: 10_000_000, accepted: true },
    pickup: { ...order.pickup, date: "2027-12-28" },
    delivery: { ...order.delivery, date: "2027-12-30" },
  };
}

test.each([...orderMessageKinds, "correction"])("in English, %s costs one SMS", (kind) => {
  const order = { ...anOrderAt("quote_sent"), number: 123_456 };

  expect(sms("Al Barsha Express Laundry LLC", kind, order)).toMatch(
    /^Al Barsha Express Laundry LLC: [\w .,:!-]{1,129}$/,
  );
});

test.each([...orderMessageKinds, "correction"])(
  "in Arabic, or from an Arabic name, %s costs one SMS",
  (kind) => {
    for (const locale of ["ar", "en"])
      for (const stage of ["quote_sent", "ready"]) {
        const body = sms(longName, kind, longestOrder(locale, stage));

        expect(body.length, body).toBeLessThanOrEqual(70);
        expect(body).toMatch(/^مغسلة.*: .*H-9999999/);
      }
  },
);

test("no name makes an Arabic SMS take a second segment, or lose its reference", () => {
  const order = longestOrder("ar");
  const name = fc.string({ unit: "grapheme", maxLength: 100 });
  fc.assert(
    fc.property(name, fc.constantFrom(...orderMessageKinds), (laundry, kind) => {
      expect(sms(laundry, kind, order)).toMatch(/^(?=.*H-9999999)[\s\S]{1,70}$/);
    }),
    { seed: 13 },
  );
});

test("an Arabic SMS is brief where WhatsApp says it all", () => {
  const order = { ...anOrderAt("quote_sent"), locale: "ar", number: 1001 };

  expect(sms("مغسلة المارينا", "accepted", order)).toBe(
    "مغسلة المارينا: تأكد طلبك H-1001. الاستلام 12/1 10:00-11:00",
  );
  expect(sentenceFor("accepted", order, { channel: "whatsapp", laundryName: "مغسلة المارينا" })).toBe(
    "تم تأكيد الطلب H-1001. الاستلام الثلاثاء 12 يناير، 10:00-11:00 والتوصيل الخميس 14 يناير، 10:00-11:00.",
  );
});

test.each([
  ["a booking code", m.code_message({ code: "1234", minutes: 10 }, arabic)],
  ["a log-in code", m.msg_log_in_code({ code: "123456", minutes: 10 }, arabic)],
  ["a test", smsBody(longName, m.msg_say_test({}, arabic), arabic)],
])("in Arabic, %s costs one SMS", (_what, body) => {
  expect(body.length).toBeLessThanOrEqual(70);
});

test.each([
  ["Marina Laundry", "Marina Laundry: Hello"],
  ["24/7 Wash Co.", "24/7 Wash Co.: Hello"],
  ["Sam’s – Deira", "Sam's - Deira: Hello"],
  ["https://www.suds.ae", "suds ae: Hello"],
  ["Suds +971 (4) 555-0199", "Suds: Hello"],
  ["مغسلة ٠٥٠١٢٣٤٥٦٧", "مغسلة: Hello"],
  ["800 123456", "Hello"],
])("an SMS from %s holds no link or phone number", (name, body) => {
  expect(smsBody(name, "Hello", english)).toBe(body);
});

test.each(pageKinds)("a customer with no link is asked to call about %s, in one SMS", (kind) => {
  for (const laundryName of ["Marina Laundry", longName])
    for (const [locale, call, page] of [
      ["en", /Call us/, /page/],
      ["ar", /(اتصل|الاتصال) بنا/, /صفحة/],
    ]) {
      const say = (lacksLink) =>
        sentenceFor(kind, longestOrder(locale), { channel: "sms", laundryName, lacksLink });

      expect(say(true)).toMatch(call);
      expect(say(true)).not.toMatch(page);
      expect(say(false)).toMatch(page);
      if (laundryName === longName)
        expect(smsBody(longName, say(true), { locale })).toMatch(/^مغسلة.{1,65}$/);
    }
});

test("no other message points to the order page", () => {
  const order = longestOrder("en");
  const pointing = orderMessageKinds.filter((kind) =>
    sentenceFor(kind, order, { channel: "sms", laundryName: "Marina" }).includes("page"),
  );

  expect(pointing).toEqual(pageKinds);
});
