import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { useDraft } from "../draft.ts";
import { isCounted } from "./send-count.ts";

/** Asked for as a booking is sent, since its code may have failed after it was confirmed. */
export function originOfBooking(): Pick<BookingInput, "attribution" | "visit"> {
  const { attribution, obstacles = [] } = useDraft.getState().visit ?? {};
  return { attribution, visit: isCounted() ? { obstacles } : undefined };
}
