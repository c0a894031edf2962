import * as v from "valibot";
import { byIdentity } from "../merging/split.ts";
import type { Rate } from "../pricing/item.ts";
import { units } from "../pricing/unit.ts";
import { type Slot, windowText } from "../scheduling/slot.ts";
import type { Order } from "./order.ts";

const changeableFields = [
  ...["firstName", "lastName", "phoneNumber", "email", "comments", "company", "trn"],
  ...["street", "area", "addressType", "addressDetails", "pin"],
  ...["deliveryStreet", "deliveryArea", "deliveryAddressType", "deliveryAddressDetails", "deliveryPin"],
  ...["priority", "pickup", "delivery", "discountFils", "discountReason"],
  ...["ticket", "received"],
  ...["service", "quantity", "grams", "priceFils", "itemNote"],
] as const;

const names = { name: v.string(), nameAr: v.string() };

/** One field of an order, before and after. It may be personal, so it is never part of an event's `details`. */
export const FieldChange = v.object({
  field: v.picklist(changeableFields),
  /** The service or the item whose field it is. */
  of: v.optional(
    v.object({
      ...names,
      service: v.optional(v.object({ id: v.string(), ...names })),
      unit: v.optional(v.picklist(units)),
    }),
  ),
  /** Empty where there was nothing. */
  from: v.string(),
  to: v.string(),
});
export type FieldChange = v.InferOutput<typeof FieldChange>;

type Reading = Pick<FieldChange, "field" | "of"> & { value: string };

/** What an edit, a count or a reschedule changed. A first count changes no line, unless the customer had made one. */
export function fieldChanges(before: Order, after: Order): FieldChange[] {
  const read = (order: Order): Map<string, Reading> =>
    new Map([...ownFields(order), ...(before.items.length > 0 ? itemFields(order) : [])]);
  const [earlier, later] = [read(before), read(after)];
  return [...new Map([...earlier, ...later])]
    .map(([key, { value: _, ...field }]) => ({
      ...field,
      from: earlier.get(key)?.value ?? "",
      to: later.get(key)?.value ?? "",
    }))
    .filter(({ from, to }) => from !== to);
}

function ownFields(order: Order): [string, Reading][] {
  const { contact, address, deliveryAddress, discount } = order;
  const { company, ...person } = contact;
  const fields = {
    ...person,
    company: company?.name,
    trn: company?.trn,
    street: address?.street,
    area: address?.area,
    addressType: address?.type,
    addressDetails: address?.details,
    pin: pinText(address),
    deliveryStreet: deliveryAddress?.street,
    deliveryArea: deliveryAddress?.area,
    deliveryAddressType: deliveryAddress?.type,
    deliveryAddressDetails: deliveryAddress?.details,
    deliveryPin: pinText(deliveryAddress),
    priority: order.priority,
    ticket: order.ticket,
    received: order.pickup.carriedOver ? order.pickup.date : null,
    pickup: order.pickup.carriedOver ? null : slotText(order.pickup),
    delivery: slotText(order.delivery),
    discountFils: discount?.amountFils,
    discountReason: discount?.reason,
  };
  const services = order.services.flatMap((service) =>
    readings({ service: service.id }, service.id, service),
  );
  return [...readings(fields), ...services];
}

function itemFields({ items }: Order): [string, Reading][] {
  return [...byIdentity(items)].flatMap(([key, item]) => {
    const measure = item.byWeight ? { grams: item.quantity } : { quantity: item.quantity };
    return readings(
      { ...measure, priceFils: item.id ? null : item.priceFils, itemNote: item.note },
      key,
      item,
    );
  });
}

function readings(
  values: Partial<Record<FieldChange["field"], string | number | null>>,
  key = "",
  named?: Pick<Rate, "name" | "service" | "unit"> & { nameAr?: string },
): [string, Reading][] {
  const of = named && {
    of: { name: named.name, nameAr: named.nameAr ?? "", service: named.service, unit: named.unit },
  };
  return changeableFields
    .filter((field) => field in values)
    .map((field) => [`${field} ${key}`, { field, ...of, value: String(values[field] ?? "") }]);
}

function pinText(address: Order["address"]): string | null {
  return address?.location ? `${address.location.lat.toFixed(5)}, ${address.location.lng.toFixed(5)}` : null;
}

function slotText(slot: Slot): string {
  return `${slot.date} ${windowText(slot)}`;
}
