import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Maximize2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button.tsx";
import { newOrderId, useOpenOrder } from "../../components/orders/order-link.tsx";
import { orderQuery } from "../../components/orders/queries.ts";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { OrderDetails } from "./order-details.tsx";
import { PhoneOrderPanel } from "./phone-order/phone-order-panel.tsx";

/** The order that `?order=` names, over whichever screen is open. */
export function OrderPanel({ id }: { id: string }): ReactNode {
  return id === newOrderId ? <PhoneOrderPanel /> : <SavedOrderPanel key={id} id={id} />;
}

function SavedOrderPanel({ id }: { id: string }): ReactNode {
  const query = useQuery(orderQuery(id));
  const openOrder = useOpenOrder();
  const order = query.data;
  return (
    <Sheet
      title={order ? m.order_title({ reference: order.ref_no }) : m.panel_untitled()}
      badge={order && <StatusBadge status={order.stage} />}
      actions={
        <IconButton asChild icon={Maximize2} label={m.panel_own_page()} className="max-md:hidden">
          <Link to="/orders/$id" params={{ id }} />
        </IconButton>
      }
      onClose={() => openOrder(undefined)}
    >
      <OrderDetails query={query} />
    </Sheet>
  );
}
