import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { orderQuery } from "../../components/orders/queries.ts";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { Page } from "../../components/page.tsx";
import { OrderDetails } from "./order-details.tsx";

export function OrderPage(): ReactNode {
  const { id } = useParams({ from: "/_shell/orders/$id" });
  const query = useQuery(orderQuery(id));
  const order = query.data;
  const title = order ? m.order_title({ reference: order.ref_no }) : m.panel_untitled();
  return (
    <Page
      narrow
      title={title}
      badge={order && <StatusBadge status={order.stage} />}
      breadcrumb={<Breadcrumb to="/bookings/all" parent={m.jobs_title()} current={title} />}
    >
      <div className="card">
        <OrderDetails key={id} query={query} />
      </div>
    </Page>
  );
}
