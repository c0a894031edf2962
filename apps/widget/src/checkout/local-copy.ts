import { formatAddress } from "@hamper/domain/addresses/address";
import { orderServices } from "@hamper/domain/catalogue/ordered-service";
import { fullName } from "@hamper/domain/customers/full-name";
import { formatAed } from "@hamper/domain/money/fils";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { justBookedMs } from "@hamper/domain/orders/duplicates";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { type LocalBooking, readLocalBookings } from "@hamper/ui/local-bookings";
import { useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";
import { storefront } from "../storefront.ts";

/** One for each key, so that a second failure replaces the first one's copy. */
export function localReferenceOf(key: string): string {
  return `LOCAL-${key.slice(0, 8).toUpperCase()}`;
}

/** The key of a booking for this phone that has just failed to save, in whichever tab. */
export function unsavedKeyFor(phoneNumber: string): string | undefined {
  return readLocalBookings().find(
    ({ key, partner, contactDetails, receivedOn }) =>
      key &&
      partner === storefront.slug &&
      contactDetails.phoneNumber === phoneNumber &&
      Date.now() - Date.parse(receivedOn) < justBookedMs,
  )?.key;
}

/** What the browser keeps of a booking that could not be saved. */
export function localCopyOf(booking: BookingRequest, key: string): LocalBooking {
  const { customerDetails, pickupDetails, deliveryDetails, address, flow } = booking;
  const prices = usePrices.getState();
  const services = orderServices(booking.selectedServices, prices.offers[flow]);
  const { count } = useDraft.getState();
  const choices = { services, count, pickup: pickupDetails, delivery: deliveryDetails, tip: booking.tip };
  const { totalFils } = estimateOf({ ...bookingTerms(flow, choices, prices), billed: true });
  return {
    refNo: localReferenceOf(key),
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
    key,
  };
}
