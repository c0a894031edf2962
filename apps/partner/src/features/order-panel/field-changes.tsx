import { addressTypeLabels, addressTypes } from "@hamper/domain/addresses/address";
import { describeRate } from "@hamper/domain/billing/line-view";
import { formatPhone } from "@hamper/domain/customers/phone";
import { formatAed } from "@hamper/domain/money/fils";
import type { FieldChange } from "@hamper/domain/orders/field-changes";
import type { Unit } from "@hamper/domain/pricing/unit";
import { formatQuantity } from "@hamper/domain/pricing/unit-labels";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

type Wording = { label?: () => string; say?: (value: string, unit?: Unit) => string; ltr?: true };

const slot = (value: string): string =>
  `${describeDate(value.slice(0, 10))} ${describeWindow(value.slice(11))}`;
const amount = (fils: string): string => formatAed(Number(fils));
const addressType = (value: string): string =>
  addressTypeLabels[addressTypes.find((type) => type === value) ?? "home"]();
const ofDelivery = (label: () => string) => (): string => `${m.leg_delivery()} · ${label()}`;

const wordings: Record<FieldChange["field"], Wording> = {
  firstName: { label: m.entry_first_name },
  lastName: { label: m.entry_last_name },
  phoneNumber: { label: m.panel_phone, say: formatPhone, ltr: true },
  email: { label: m.email },
  comments: { label: m.comments },
  company: { label: m.company },
  trn: { label: m.panel_company_trn },
  street: { label: m.booking_street },
  area: { label: m.booking_area },
  addressType: { label: m.booking_address_type, say: addressType },
  addressDetails: { label: m.panel_address_details },
  pin: { label: m.field_pin, ltr: true },
  deliveryStreet: { label: ofDelivery(m.booking_street) },
  deliveryArea: { label: ofDelivery(m.booking_area) },
  deliveryAddressType: { label: ofDelivery(m.booking_address_type), say: addressType },
  deliveryAddressDetails: { label: ofDelivery(m.panel_address_details) },
  deliveryPin: { label: ofDelivery(m.field_pin), ltr: true },
  priority: {
    label: m.history_priority,
    say: (value) => (value === "urgent" ? m.urgent() : m.history_normal()),
  },
  ticket: { label: m.switch_ticket },
  received: { label: m.switch_received, say: (date) => describeDate(date) },
  pickup: { label: m.leg_pickup, say: slot },
  delivery: { label: m.leg_delivery, say: slot },
  discountFils: { label: m.bill_discount, say: amount },
  discountReason: { label: m.itemise_discount_reason },
  service: {},
  quantity: { say: (quantity, unit) => formatQuantity(Number(quantity), unit) },
  grams: { say: (grams) => `${Number(grams) / 1000} ${m.itemise_kg()}` },
  priceFils: { label: m.history_price, say: amount },
  itemNote: { label: m.history_note },
};

/** Each field that an event changed, from what to what. */
export function FieldChanges({ changes }: { changes: FieldChange[] }): ReactNode {
  return (
    <ul className="my-0.5 grid gap-0.5 text-xs empty:hidden">
      {changes.map((change, index) => (
        <li key={index}>
          <Change {...change} />
        </li>
      ))}
    </ul>
  );
}

function Change({ field, of, from, to }: FieldChange): ReactNode {
  const { label, say = (value: string): string => value, ltr } = wordings[field];
  const name = [of && describeRate(of), label?.()].filter(Boolean).join(" · ");
  if (field === "service")
    return to ? m.history_service_added({ name }) : m.history_service_removed({ name });
  const show = (value: string): ReactNode =>
    value ? <bdi dir={ltr && "ltr"}>{say(value, of?.unit)}</bdi> : m.field_nothing();
  return (
    <>
      <span className="text-muted">
        <bdi>{name}</bdi>: {show(from)}
      </span>{" "}
      <ArrowRight
        role="img"
        aria-label={m.history_became()}
        className="inline size-3 text-muted rtl:-scale-x-100"
      />{" "}
      {show(to)}
    </>
  );
}
