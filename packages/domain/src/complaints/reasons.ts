import { m } from "@hamper/messages";
import { isHandedOver, type Stage } from "../orders/stages.ts";

export const complaintReasons = [
  "cleaning_quality",
  "item_damaged",
  "item_missing",
  "wrong_items",
  "delay_under_30",
  "delay_30_to_60",
  "delay_over_60",
  "no_show",
  "not_received",
  "booking_released",
  "billing",
  "conduct",
  "other",
] as const;
export type ComplaintReason = (typeof complaintReasons)[number];

export const complaintReasonLabels: Record<ComplaintReason, () => string> = {
  cleaning_quality: m.complaint_reason_cleaning_quality,
  item_damaged: m.complaint_reason_item_damaged,
  item_missing: m.complaint_reason_item_missing,
  wrong_items: m.complaint_reason_wrong_items,
  delay_under_30: m.complaint_reason_delay_under_30,
  delay_30_to_60: m.complaint_reason_delay_30_to_60,
  delay_over_60: m.complaint_reason_delay_over_60,
  no_show: m.complaint_reason_no_show,
  not_received: m.complaint_reason_not_received,
  booking_released: m.complaint_reason_booking_released,
  billing: m.complaint_reason_billing,
  conduct: m.complaint_reason_conduct,
  other: m.something_else,
};

const aboutTheLaundry: ComplaintReason[] = [
  "cleaning_quality",
  "item_damaged",
  "item_missing",
  "wrong_items",
  "not_received",
];

/** What a customer is offered. They cannot fault laundry that has not been sent back yet. */
export function reasonsAt(stage: Stage): ComplaintReason[] {
  const returned = isHandedOver(stage);
  return complaintReasons.filter((reason) =>
    reason === "booking_released" ? stage === "cancelled" : returned || !aboutTheLaundry.includes(reason),
  );
}
