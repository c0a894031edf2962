import * as v from "valibot";
import { CustomerChatMessage } from "../chat/chat.ts";
import { CustomerComplaint } from "../complaints/complaint.ts";
import { InvoiceLink } from "../invoices/invoice.ts";
import { CustomerOrder } from "../orders/order-view.ts";
import { EntryView } from "../payments/payment.ts";
import { CustomerRating } from "../ratings/rating.ts";
import { SeriesView } from "../series/series.ts";
import { RouteProgress } from "./route-progress.ts";
import { TimelineStep } from "./timeline.ts";

/** All that the order page shows, in one answer. */
export const Tracking = v.object({
  ...CustomerRating.entries,
  ...RouteProgress.entries,
  order: CustomerOrder,
  timeline: v.array(TimelineStep),
  /** A stop failed or its slot is closed, so the time that the order shows will not be kept. */
  needsNewTime: v.boolean(),
  chat: v.array(CustomerChatMessage),
  complaints: v.array(CustomerComplaint),
  /** Payments, refunds and credits, without the mistakes that were corrected. */
  entries: v.array(v.omit(EntryView, ["takenBy", "correctsId"])),
  invoices: v.array(InvoiceLink),
  series: v.nullable(SeriesView),
});
export type Tracking = v.InferOutput<typeof Tracking>;
