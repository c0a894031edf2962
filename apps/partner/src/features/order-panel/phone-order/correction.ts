import type { Speed } from "@hamper/domain/catalogue/speed";
import { changedFields } from "@hamper/domain/merging/changes";
import { isSame } from "@hamper/domain/merging/same";
import type { ActionInput } from "@hamper/domain/orders/action";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import { handoverLabels, readHandover } from "@hamper/domain/orders/handover";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { askFor, shownSpeed } from "@hamper/domain/orders/shown-speed";
import { withoutRepeatedAddress } from "@hamper/domain/orders/without-repeated-address";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { contactOf, detailsOf } from "../fields/contact-fields.tsx";

/** `parts` are the form's own headings. */
type Correction = { parts: string[]; actions: ActionInput[] };

/** What would make an order that is already booked say what the form now says. */
export function correctionOf(order: OrderView, request: BookingRequest, speed: Speed): Correction {
  const edit = editOf(order, request);
  const slots = slotsOf(order, request);
  const note = handoverNote(order, request);
  const moves = Object.keys(slots).length > 0;
  const parts = [
    edit.customerDetails && m.customer(),
    edit.address && m.address(),
    "deliveryAddress" in edit && m.address_of_delivery(),
    edit.selectedServices && m.services(),
    (moves || note) && m.panel_schedule(),
  ];
  const actions: (ActionInput | false | "")[] = [
    Object.keys(edit).length > 0 && {
      action: "edit",
      ...edit,
      ...(edit.address && { zoneRates: true }),
    },
    moves && {
      action: "reschedule",
      ...slots,
      askedBy: "customer",
      ...(speed !== shownSpeed(order) && askFor(speed)),
      override: request.override ?? false,
      note: m.phone_order_correction_note(),
    },
    note && { action: "note", note },
  ];
  return {
    parts: parts.flatMap((part) => part || []),
    actions: actions.flatMap((action) => action || []),
  };
}

type Edit = Partial<Pick<BookingRequest, "customerDetails" | "deliveryAddress" | "selectedServices">> & {
  address?: NonNullable<OrderView["address"]>;
};

function editOf(order: OrderView, request: BookingRequest): Edit {
  const { customerDetails, address, selectedServices } = request;
  const { deliveryAddress } = withoutRepeatedAddress(request);
  const contact = { ...detailsOf(contactOf(order)), phoneNumber: order.customer_phone };
  const idsOf = (services: { id?: string | null }[]): unknown => services.map(({ id }) => id).sort();
  return {
    ...(!isSame(customerDetails, contact) && { customerDetails }),
    ...(address && !isSame(address, order.address) && { address }),
    ...(!isSame(deliveryAddress, order.delivery_address) && { deliveryAddress }),
    ...(!isSame(idsOf(selectedServices), idsOf(order.services)) && { selectedServices }),
  };
}

function slotsOf(
  order: OrderView,
  { pickupDetails: pickup, deliveryDetails: delivery }: BookingRequest,
): object {
  return changedFields(
    {
      pickupDetails: { date: pickup.date, time: pickup.time },
      deliveryDetails: { date: delivery.date, time: delivery.time },
    },
    {
      pickupDetails: { date: order.pickup_date, time: order.pickup_time },
      deliveryDetails: { date: order.delivery_date, time: order.delivery_time },
    },
  );
}

/** No action changes how a booked order is handed over, so the office is left a note. */
function handoverNote(order: OrderView, request: BookingRequest): string {
  const headings = { pickup: m.phone_order_pickup_handover, delivery: m.phone_order_delivery_handover };
  return legKinds
    .flatMap((leg) => {
      const option = readHandover(request[`${leg}Details`].option);
      const differs = option && option !== order[`${leg}_option`];
      return differs ? `${headings[leg]()}: ${handoverLabels[leg][option]()}` : [];
    })
    .join("\n");
}
