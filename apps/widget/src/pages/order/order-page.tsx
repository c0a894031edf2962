import "./order-page.css";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import { ApiError } from "@hamper/ui/api";
import { type ReactNode, useCallback } from "react";
import { request } from "../../api.ts";
import { Notice } from "../../components/notice.tsx";
import { Pending } from "../../components/pending.tsx";
import { SiteLayout } from "../../components/site-layout.tsx";
import { OrderActions } from "../../order/order-actions.tsx";
import { OrderDetails } from "../../order/order-details.tsx";
import { pageLink } from "../../storefront.ts";
import { useLoaded } from "../../use-loaded.ts";
import { NotFoundPage } from "../not-found/not-found-page.tsx";
import { OrderProgress } from "./order-progress.tsx";

export function OrderPage({ token }: { token: string }): ReactNode {
  const load = useCallback(() => request<CustomerOrder>(`/api/order-links/${token}`), [token]);
  const { data: order, ...loading } = useLoaded(load);
  if (loading.error instanceof ApiError && ["not_found", "invalid"].includes(loading.error.code))
    return <NotFoundPage />;
  return (
    <SiteLayout
      action={
        <a className="button secondary screen-only" href={pageLink("/v2")}>
          {m.site_book()}
        </a>
      }
    >
      <div className="stack order-page">
        {order ? <OrderStatus order={order} /> : <Pending {...loading} />}
      </div>
    </SiteLayout>
  );
}

function OrderStatus({ order }: { order: CustomerOrder }): ReactNode {
  const title = m.tracking_title({ reference: order.ref_no });
  return (
    <>
      <title>{title}</title>
      <header>
        <h1>{title}</h1>
        <span className="order-stage" data-stage={order.stage}>
          {statusLabels[order.stage]()}
        </span>
      </header>
      {order.stage === "cancelled" ? (
        <Notice tone="warning">{m.tracking_cancelled()}</Notice>
      ) : (
        <OrderProgress stage={order.stage} />
      )}
      <OrderDetails order={order} />
      <small>{m.booking_uae_time()}</small>
      <OrderActions order={order} />
    </>
  );
}
