import { formatAddress } from "@hamper/domain/addresses/address";
import { referenceOf } from "@hamper/domain/orders/order";
import { legAddress } from "@hamper/domain/scheduling/leg-address";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { slotEnd, slotStart } from "@hamper/domain/scheduling/slot";
import { m } from "@hamper/messages";
import ical, { ICalEventStatus } from "ical-generator";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Config } from "../../platform/config/config.ts";
import { orderLink } from "../records/order-view.ts";
import type { StoredOrder } from "../records/stored-order.ts";

/** Two events whose ids never change, so that importing the file again moves them. */
export function orderCalendar(config: Config, partner: Partner, order: StoredOrder): string {
  const link = orderLink(config, order);
  const language = { locale: order.locale };
  const calendar = ical({
    prodId: "//Hamper//Orders//EN",
    events: legKinds.map((kind) => ({
      id: `${order.id}-${kind}`,
      sequence: order.version - 1,
      stamp: order.updatedAt,
      start: slotStart(order[kind]),
      end: slotEnd(order[kind]),
      summary: m.calendar_summary(
        { leg: legLabels[kind]({}, language), laundry: partner.settings.name },
        language,
      ),
      description: m.calendar_description({ reference: referenceOf(order.number), link }, language),
      location: locationOf(order, kind),
      url: link,
      status: order[kind].outcome === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  // RFC 5545 ends every line with CRLF, and the library leaves it off the last.
  return `${calendar.toString().trimEnd()}\r\n`;
}

function locationOf(order: StoredOrder, kind: LegKind): string | null {
  const address = legAddress(order, kind);
  return address && formatAddress(address);
}
