import { m } from "@hamper/messages";
import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { countedItem } from "../billing/counted-item.ts";
import { Itemisation } from "../billing/itemisation.ts";
import { OfficeCustomerDetails } from "../customers/contact.ts";
import { parseInput } from "../input/parse-input.ts";
import { mergeChanges } from "../merging/changes.ts";
import { isRecord, type Parts } from "../merging/same.ts";
import { ClashRefusal } from "../refusal.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import type { OpeningHours } from "../scheduling/opening-hours.ts";
import { readSlot } from "../scheduling/read-slot.ts";
import { type Slot, windowText } from "../scheduling/slot.ts";
import { type ActionOf, Edit, Reschedule } from "./action.ts";
import type { Order } from "./order.ts";

const noAddress = { street: "", area: "", type: "home", details: "", location: null };

/** An edit that says what its fields were, as the whole edit that also keeps what others have changed since. */
export function mergeEdit(order: Order, action: ActionOf<"edit">): Edit {
  if (!action.was) return action;
  const { was, customerDetails, address, deliveryAddress, ...others } = action;
  const saved = {
    customerDetails: order.contact,
    address: order.address ?? noAddress,
    deliveryAddress: order.deliveryAddress,
    selectedServices: order.services.map(({ id }) => ({ id })),
    priority: order.priority,
  };
  // There is nothing left for the changed fields to join.
  if (deliveryAddress && !order.deliveryAddress && isRecord(was.deliveryAddress))
    throw new ClashRefusal(m.field_clash(), [
      { field: "deliveryAddress", mine: deliveryAddress, theirs: null },
    ]);
  const whole = parseInput(
    v.partial(
      v.object({
        customerDetails: OfficeCustomerDetails,
        address: Address,
        deliveryAddress: v.nullable(Address),
      }),
    ),
    {
      ...(customerDetails && { customerDetails: { ...saved.customerDetails, ...customerDetails } }),
      ...(address && { address: { ...saved.address, ...address } }),
      ...(deliveryAddress !== undefined && {
        deliveryAddress: deliveryAddress && { ...saved.deliveryAddress, ...deliveryAddress },
      }),
    },
  );
  const earlier = {
    ...was,
    customerDetails: withEarlier(saved.customerDetails, customerDetails, was.customerDetails),
    address: withEarlier(saved.address, address, was.address === null ? noAddress : was.address),
    ...(saved.deliveryAddress &&
      isRecord(was.deliveryAddress) && {
        deliveryAddress: withEarlier(
          saved.deliveryAddress,
          deliveryAddress ?? noAddress,
          was.deliveryAddress,
        ),
      }),
  };
  return mergeChanges(Edit, saved, { ...others, ...whole, was: earlier });
}

/** A group of fields as it stands, but with what those that are being changed were. */
function withEarlier(saved: object, changes: object | undefined, was: unknown): Parts {
  const earlier = isRecord(was) ? Object.entries(was) : [];
  return { ...saved, ...Object.fromEntries(earlier.filter(([key]) => key in (changes ?? {}))) };
}

/** Line by line. A discount that `was` does not name is taken to have been none. */
export function mergeItemisation(order: Order, action: ActionOf<"itemise">): Itemisation {
  if (!action.was) return action;
  const saved = { items: order.items.map(countedItem), discount: order.discount };
  return mergeChanges(Itemisation, saved, { ...action, was: { discount: null, ...action.was } });
}

/** Leg by leg. */
export function mergeReschedule(
  order: Order,
  action: ActionOf<"reschedule">,
  calendar: OpeningHours,
  now: Date,
): ActionOf<"reschedule"> {
  if (!action.was) return action;
  const asked = { ...action };
  const slots: Record<LegKind, Slot> = { pickup: order.pickup, delivery: order.delivery };
  for (const kind of legKinds) {
    const slot = action[`${kind}Details`];
    if (!slot) continue;
    slots[kind] = readSlot(kind, slot, calendar, now, kind === "delivery" ? slots.pickup : undefined);
    asked[`${kind}Details`] = written(slots[kind]);
  }
  const saved = { pickupDetails: written(order.pickup), deliveryDetails: written(order.delivery) };
  return mergeChanges(Reschedule, saved, asked);
}

function written(slot: Slot): { date: string; time: string } {
  return { date: slot.date, time: windowText(slot) };
}
