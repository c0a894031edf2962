import { m } from "@hamper/messages";

const labels = {
  selectedServices: m.booking_fix_services,
  pickupDetails: m.change_pickup_time,
  deliveryDetails: m.change_delivery_time,
  customerDetails: m.booking_fix_contact,
  address: m.booking_fix_address,
};

export type RequestPart = keyof typeof labels;

/** The part of the booking that a refusal asks the customer to change. With none, it can be sent again as it is. */
export function fixFor(field = ""): { part: RequestPart; label: string } | undefined {
  const part = (Object.keys(labels) as RequestPart[]).find((name) => field.startsWith(name));
  return part && { part, label: labels[part]() };
}
