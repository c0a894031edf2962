import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { useOpenOrder } from "../../../components/orders/order-link.tsx";
import { refreshOrders } from "../../../components/orders/queries.ts";
import { Sheet } from "../../../components/sheet.tsx";
import { Loaded } from "../../../components/states.tsx";
import { toast } from "../../../components/toast.tsx";
import { pricesQuery } from "../queries.ts";
import { PhoneOrderForm } from "./phone-order-form.tsx";

/** Where staff enter an order for a caller. Closing it keeps the draft. Once booked, the panel shows that order. */
export function PhoneOrderPanel(): ReactNode {
  const prices = useQuery(pricesQuery);
  const queryClient = useQueryClient();
  const openOrder = useOpenOrder();
  const close = (): void => openOrder(undefined);
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  /** A slow answer may find the panel closed, and the next call begun. */
  function show(order: OrderView): void {
    toast.success(m.phone_order_booked({ reference: order.ref_no }));
    refreshOrders(queryClient);
    if (isOpen.current) openOrder(order.id);
  }

  return (
    <Sheet title={m.phone_order_title()} onClose={close}>
      <Loaded query={prices}>
        {(current) => <PhoneOrderForm prices={current} onBooked={show} onDiscarded={close} />}
      </Loaded>
    </Sheet>
  );
}
