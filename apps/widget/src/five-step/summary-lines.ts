import { formatAddress } from "@hamper/domain/addresses/address";
import { describeItems, lineView } from "@hamper/domain/billing/line-view";
import { fullName } from "@hamper/domain/customers/full-name";
import { formatPhone, readMobile } from "@hamper/domain/customers/phone";
import { countUnder } from "@hamper/domain/orders/booking-count";
import { workLines } from "@hamper/domain/pricing/price-bill";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { Draft } from "../draft.ts";
import { frequencyLabels } from "../schedule/frequency-labels.ts";
import type { Step } from "./progress.ts";

/** What each step has gathered so far, or its placeholder. */
export function summaryLines(draft: Draft, now: Date): Record<Step, string[]> {
  const { address, pickup, delivery, frequency, services, contact, tip } = draft;
  const counted = workLines({ services, items: countUnder(services, draft.count), quote: null });
  return {
    address: orElse(m.five_no_address(), [formatAddress(address)]),
    schedule: orElse(m.five_no_schedule(), [
      pickup.time &&
        m.five_collection_at({ slot: describeSlot(pickup.date, pickup.time, now, pickup.evening) }),
      delivery.time &&
        m.delivery_at({ slot: describeSlot(delivery.date, delivery.time, now, delivery.evening) }),
      pickup.time && frequencyLabels[frequency](),
    ]),
    services: orElse(m.booking_cart_empty(), [
      ...services.map(({ name }) => name),
      ...describeItems(counted.map((line) => lineView(line))),
    ]),
    contact: orElse(m.five_no_contact(), [
      fullName(contact),
      contact.company?.name ?? "",
      formatPhone(readMobile(contact.phoneNumber) ?? ""),
      contact.email,
    ]),
    payment: [m.five_no_payment(), ...(tip > 0 ? [m.five_tip_chosen({ percent: tip })] : [])],
  };
}

function orElse(placeholder: string, lines: string[]): string[] {
  const given = lines.filter((line) => line.trim());
  return given.length > 0 ? given : [placeholder];
}
