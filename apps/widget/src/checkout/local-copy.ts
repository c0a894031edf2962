import { formatAddress } from "@hamper/domain/addresses/address";
import { orderServices } from "@hamper/domain/catalogue/ordered-service";
import { fullName } from "@hamper/domain/customers/contact";
import { formatAed } from "@hamper/domain/money/fils";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import type { LocalBooking } from "@hamper/ui/local-bookings";
import { usePrices } from "../prices.ts";
import { storefront } from "../storefront.ts";

/** One for each visit, so that a second failure replaces the first one's copy. */
export const localReference = `LOCAL-${Date.now().toString(36).toUpperCase()}`;

/** What the browser keeps of a booking that could not be saved. */
export function localCopyOf(booking: BookingRequest): LocalBooking {
  const { customerDetails, pickupDetails, deliveryDetails, address, flow } = booking;
  const prices = usePrices.getState();
  const services = orderServices(booking.selectedServices, prices.offers[flow]);
  const choices = { services, pickup: pickupDetails, delivery: deliveryDetails, tip: booking.tip };
  const { totalFils } = estimateOf({ ...bookingTerms(flow, choices, prices), billed: true });
  return {
    refNo: localReference,
    receivedOn: new Date().toISOString(),
    customerName: fullName(customerDetails),
    service: services.map(({ name }) => name).join(", "),
    deliveryOn: `${deliveryDetails.date} ${deliveryDetails.time}`,
    address: address ? formatAddress(address) : "",
    totalPrice: formatAed(totalFils),
    status: "new",
    pickupDetails,
    deliveryDetails,
    contactDetails: customerDetails,
    partner: storefront.slug,
  };
}
