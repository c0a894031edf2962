import { plainDigits } from "../input/digits.ts";
import { referenceOf } from "../orders/order.ts";
import { arrangeStops } from "../stops/arrange-stops.ts";
import { isOpen, type Stop } from "../stops/stop.ts";
import { isLoadable, isLoaded } from "./loading.ts";

export type TagReading =
  { verdict: "not_theirs" } | { verdict: "load" | "all_in" | "held" | "not_today" | "ended"; stop: Stop };

/** What to do with a bag, by the address in its tag's QR code, its reference or its old ticket's number. */
export function readTag(code: string, stops: Stop[], now: Date): TagReading {
  const deliveries = stops.filter(({ leg }) => leg === "delivery");
  const named = namedBy(code, deliveries);
  const stop = named.find(isOpen) ?? named[0];
  if (!stop) return { verdict: "not_theirs" };
  if (!isOpen(stop)) return { verdict: "ended", stop };
  if (!arrangeStops([stop], now).today.includes(stop)) return { verdict: "not_today", stop };
  if (!isLoadable(stop)) return { verdict: "held", stop };
  return { verdict: isLoaded(stop) ? "all_in" : "load", stop };
}

export function orderIdIn(code: string): string | undefined {
  return /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(code.toLowerCase())?.[0];
}

/** A bare number is an old ticket's before it is a reference, because it is all that such a bag bears. */
function namedBy(code: string, stops: Stop[]): Stop[] {
  const id = orderIdIn(code);
  if (id) return stops.filter(({ orderId }) => orderId === id);
  const typed = plain(code);
  const byTicket = stops.filter(({ ticket }) => ticket && plain(ticket) === typed);
  if (typed && byTicket.length > 0) return byTicket;
  const wanted = /^\d+$/.test(typed) ? plain(referenceOf(Number(typed))) : typed;
  return stops.filter(({ reference }) => plain(reference) === wanted);
}

function plain(code: string): string {
  return plainDigits(code)
    .toLowerCase()
    .replace(/[\s#-]/g, "");
}
