import { locales } from "@hamper/messages/runtime";
import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { OfficeCustomerDetails } from "../customers/contact.ts";
import { line, listOf, maxCommentLength, maxNameLength } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { Version } from "../orders/order-query.ts";
import { Key } from "../payments/payment.ts";
import { CalendarDate } from "../time/calendar-date.ts";

export const maxTicketLength = 40;

/** How far the shop has got with it. */
export const shopStages = ["received", "cleaning", "ready"] as const;
export type ShopStage = (typeof shopStages)[number];

/** What the old system says of an order, besides whose it is. */
export const Particulars = v.object({
  ticket: v.optional(line(maxTicketLength)),
  receivedDate: v.optional(CalendarDate),
  promisedDate: v.optional(CalendarDate),
  promisedTime: v.optional(line(40)),
  stage: v.optional(v.picklist(shopStages)),
  collects: v.optional(v.boolean()),
  serviceIds: v.optional(listOf(line(maxNameLength), 50)),
  description: v.optional(line(maxCommentLength)),
  totalFils: v.nullish(Fils),
  paidFils: v.optional(Fils),
});
export type Particulars = v.InferOutput<typeof Particulars>;

/** An order that was in the shop before Hamper was. */
export const OldOrder = v.object({
  customerDetails: OfficeCustomerDetails,
  address: v.nullish(Address),
  locale: v.nullish(v.picklist(locales)),
  ...Particulars.entries,
});
export type OldOrder = v.InferOutput<typeof OldOrder>;

export const CarryOverRequest = v.object({ key: Key, ...OldOrder.entries });
export type CarryOverRequest = v.InferOutput<typeof CarryOverRequest>;

/** Only what was wrong. */
export const Mending = v.object({ ...Particulars.entries, version: v.optional(Version) });
export type Mending = v.InferOutput<typeof Mending>;
