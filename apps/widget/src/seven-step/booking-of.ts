import { Address } from "@hamper/domain/customers/address";
import { CustomerDetails } from "@hamper/domain/customers/contact";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import * as v from "valibot";
import type { Draft } from "./draft.ts";

/** The request for a draft that has passed the contact step. */
export function bookingOf({ services, pickup, delivery, contact, address }: Draft): BookingRequest {
  return {
    customerDetails: v.parse(CustomerDetails, contact),
    selectedServices: services.map(({ id, name, priceInfo }) => ({ id, name, priceInfo })),
    pickupDetails: pickup,
    deliveryDetails: delivery,
    address: v.parse(Address, address),
    flow: "seven-step",
    frequency: "once",
    tip: 0,
  };
}
