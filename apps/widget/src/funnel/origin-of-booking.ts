import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { useDraft } from "../draft.ts";
import { attributionOfVisit } from "./count-visit.ts";
import { isCounted } from "./send-count.ts";

/** Asked for as a booking is sent, since its code may have failed after it was confirmed. */
export function originOfBooking(): Pick<BookingInput, "attribution" | "visit"> {
  const obstacles = useDraft.getState().visit?.obstacles ?? [];
  return { attribution: attributionOfVisit(), visit: isCounted() ? { obstacles } : undefined };
}
