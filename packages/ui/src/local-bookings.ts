import * as v from "valibot";

const storageKey = "partnerBookings";
const Text = v.fallback(v.string(), "");
const LegDetails = v.fallback(v.object({ option: Text, date: Text, time: Text }), {
  option: "",
  date: "",
  time: "",
});

/** A booking that could not be saved. Whatever a record lacks reads as blank. */
const LocalBooking = v.object({
  refNo: Text,
  receivedOn: Text,
  customerName: Text,
  service: Text,
  deliveryOn: Text,
  address: Text,
  totalPrice: Text,
  status: Text,
  pickupDetails: LegDetails,
  deliveryDetails: LegDetails,
  contactDetails: v.fallback(v.object({ firstName: Text, phoneNumber: Text, email: Text, comments: Text }), {
    firstName: "",
    phoneNumber: "",
    email: "",
    comments: "",
  }),
  /** The partner's slug: one browser may book with several laundries of an installation. */
  partner: Text,
  /** Its `Idempotency-Key`, by which another tab can tell whether it was saved after all. */
  key: Text,
});
export type LocalBooking = v.InferOutput<typeof LocalBooking>;

/** Newest first. In a third-party frame even touching `localStorage` can throw, which reads as none. */
export function readLocalBookings(): LocalBooking[] {
  try {
    return v.parse(v.array(LocalBooking), JSON.parse(localStorage.getItem(storageKey) ?? "[]"));
  } catch {
    return [];
  }
}

export function keepLocalBooking(booking: LocalBooking): void {
  write([booking, ...without(booking.refNo)]);
}

export function forgetLocalBooking(refNo: string): void {
  write(without(refNo));
}

function without(refNo: string): LocalBooking[] {
  return readLocalBookings().filter((booking) => booking.refNo !== refNo);
}

function write(bookings: LocalBooking[]): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(bookings));
  } catch {
    // Storage is blocked or full. The draft is still on screen, with Retry.
  }
}
