import { farPin } from "@hamper/domain/addresses/far-pin";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { areasQuery } from "../../../components/areas-query.ts";
import { AddressDialog } from "./address-dialog.tsx";
import { DeliveryAddressDialog } from "./delivery-address-dialog.tsx";
import { EditButton } from "./edit-button.tsx";

/** Opens whichever of the order's addresses has the stray pin. */
export function FarPinButton({ order }: { order: OrderView }): ReactNode {
  const elsewhere = order.delivery_address;
  const areas = useQuery({ ...areasQuery, enabled: elsewhere !== null }).data ?? [];
  const dialog = elsewhere && farPin(areas, elsewhere) ? DeliveryAddressDialog : AddressDialog;
  return (
    <EditButton order={order} className="self-center" dialog={dialog}>
      {m.pin_open()}
    </EditButton>
  );
}
