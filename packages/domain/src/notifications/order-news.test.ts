import { expect, test } from "vitest";
import { orderNews } from "./order-news.ts";

const order = { stage: "confirmed", flags: [] };
const cancelled = { stage: "cancelled", flags: [] };
const miscounted = { stage: "pending_confirmation", flags: ["bag_count_differs"] };

test.each([
  ["customer", "book", null, order, "new_booking"],
  ["person", "book", null, order, "new_booking"],
  ["customer", "cancel", order, cancelled, "customer_cancelled"],
  ["api_key", "set_status", order, cancelled, "customer_cancelled"],
  ["customer", "decline_quote", order, cancelled, "quote_declined"],
  ["customer", "accept_quote", order, order, "quote_accepted"],
  ["customer", "reschedule", order, order, "customer_rescheduled"],
  ["customer", "dispute_delivery", order, order, "delivery_disputed"],
  ["person", "fail_pickup", order, order, "pickup_failed"],
  ["person", "fail_delivery", order, order, "delivery_failed"],
  ["person", "mark_delivered", order, miscounted, "bag_count_differs"],
  ["person", "confirm_delivery", miscounted, miscounted, undefined],
  ["person", "cancel", order, cancelled, undefined],
  ["person", "reschedule", order, order, undefined],
  ["api_key", "note", cancelled, cancelled, undefined],
  ["system", "confirm_delivery", order, order, undefined],
])("the news when a %s does %s", (kind, event, before, after, news) => {
  expect(orderNews({ actor: { kind }, event, before, after })).toBe(news);
});
