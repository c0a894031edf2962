import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { useOpenOrder } from "../../../components/orders/order-link.tsx";
import { refreshOrders } from "../../../components/orders/queries.ts";
import { Sheet } from "../../../components/sheet.tsx";
import { Loaded } from "../../../components/states.tsx";
import { toast } from "../../../components/toast.tsx";
import { pricesQuery } from "../queries.ts";
import { PhoneOrderForm } from "./phone-order-form.tsx";

/** Where staff enter an order for a caller. Once booked, the panel shows that order. */
export function PhoneOrderPanel(): ReactNode {
  const prices = useQuery(pricesQuery);
  const queryClient = useQueryClient();
  const openOrder = useOpenOrder();
  const [typed, setTyped] = useState(false);
  const [leaving, setLeaving] = useState(false);

  function show(order: OrderView): void {
    toast.success(m.phone_order_booked({ reference: order.ref_no }));
    refreshOrders(queryClient);
    openOrder(order.id);
  }

  return (
    <Sheet title={m.phone_order_title()} onClose={() => (typed ? setLeaving(true) : openOrder(undefined))}>
      <div onInput={() => setTyped(true)}>
        <Loaded query={prices}>{(current) => <PhoneOrderForm prices={current} onBooked={show} />}</Loaded>
      </div>
      {leaving && (
        <ConfirmDialog
          danger
          title={m.phone_order_discard_title()}
          description={m.phone_order_discard_warning()}
          confirmLabel={m.discard()}
          closeLabel={m.keep_editing()}
          onConfirm={async () => openOrder(undefined)}
          onClose={() => setLeaving(false)}
        />
      )}
    </Sheet>
  );
}
