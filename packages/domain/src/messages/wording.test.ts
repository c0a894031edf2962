import { expect, test } from "vitest";
import { anOrderAt } from "../testing/orders.ts";
import { orderMessageKinds } from "./kinds.ts";
import { sentenceFor, smsBody } from "./wording.ts";

const english = { locale: "en" };

test.each(orderMessageKinds)("in English, %s costs one SMS", (kind) => {
  const sentence = sentenceFor(kind, { ...anOrderAt("quote_sent"), number: 123_456 });

  expect(smsBody("Al Barsha Express Laundry LLC", sentence, english)).toMatch(/^[\w .,:!-]{1,160}$/);
});

test.each([
  ["Marina Laundry", "Marina Laundry: Hello"],
  ["24/7 Wash Co.", "24/7 Wash Co.: Hello"],
  ["https://www.suds.ae", "suds ae: Hello"],
  ["Suds +971 (4) 555-0199", "Suds: Hello"],
  ["مغسلة ٠٥٠١٢٣٤٥٦٧", "مغسلة: Hello"],
  ["800 123456", "Hello"],
])("an SMS from %s holds no link or phone number", (name, body) => {
  expect(smsBody(name, "Hello", english)).toBe(body);
});
