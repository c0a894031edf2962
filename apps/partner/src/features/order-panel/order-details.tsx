import type { OrderView } from "@hamper/domain/orders/order-view";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { OfflineBanner } from "../../components/banner.tsx";
import { ChannelLine } from "../../components/orders/channel-line.tsx";
import { OrderMarks } from "../../components/orders/order-marks.tsx";
import { ProofSection } from "../../components/orders/proof-section.tsx";
import { Loaded } from "../../components/states.tsx";
import { ChatSection } from "../chat/chat-section.tsx";
import { OrderClaims } from "../claims/order-claims.tsx";
import { ComplaintsSection } from "../complaints/complaints-section.tsx";
import { MessagesSection } from "../messages/messages-section.tsx";
import { PracticeNotice } from "../practice/practice-notice.tsx";
import { RatingSection } from "../ratings/rating-section.tsx";
import { SeriesSection } from "../series/series-section.tsx";
import { CarriedSection } from "../switching/carried-section.tsx";
import { AddressSection } from "./address-section.tsx";
import { BillSection } from "./bill-section.tsx";
import { CustomerSection } from "./customer-section.tsx";
import { HistorySection } from "./history-section.tsx";
import { OrderActions } from "./order-actions.tsx";
import { OrderFlags } from "./order-flags.tsx";
import { OriginSection } from "./origin-section.tsx";
import { OtherOrdersSection } from "./other-orders-section.tsx";
import { historyQuery } from "./queries.ts";
import { ScheduleSection } from "./schedule-section.tsx";

/** Everything about one order, for its panel and its page alike. Another feature adds its section here. */
export function OrderDetails({ query }: { query: UseQueryResult<OrderView> }): ReactNode {
  return (
    <Loaded query={query}>
      {(order) => (
        <fieldset disabled={query.isError} className="min-w-0">
          <div className="flex flex-col gap-3 p-4 md:px-5">
            {query.isError && <OfflineBanner />}
            <OrderActions order={order} />
            <OrderMarks order={order} />
            <ChannelLine order={order} className="wrap-anywhere text-muted" />
            <PracticeNotice order={order} />
            <OrderClaims orderId={order.id} />
            <OrderFlags order={order} />
          </div>
          {order.source === "carried_over" && <CarriedOver order={order} />}
          <CustomerSection order={order} />
          <AddressSection order={order} />
          <ScheduleSection order={order} />
          <SeriesSection order={order} />
          <BillSection order={order} />
          <ProofSection orderId={order.id} />
          <RatingSection order={order} />
          {!order.practice && <ComplaintsSection order={order} />}
          <ChatSection order={order} />
          {order.source !== "carried_over" && <OriginSection order={order} />}
          <HistorySection order={order} />
          <MessagesSection order={order} />
          <OtherOrdersSection order={order} />
        </fieldset>
      )}
    </Loaded>
  );
}

function CarriedOver({ order }: { order: OrderView }): ReactNode {
  const history = useQuery(historyQuery(order.id)).data;
  return history && <CarriedSection order={order} history={history} />;
}
