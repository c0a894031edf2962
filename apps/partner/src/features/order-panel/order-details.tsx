import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import type { UseQueryResult } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { OrderMarks } from "../../components/orders/order-marks.tsx";
import { Loaded } from "../../components/states.tsx";
import { BillSection } from "./bill-section.tsx";
import { CustomerSection } from "./customer-section.tsx";
import { HistorySection } from "./history-section.tsx";
import { ScheduleSection } from "./schedule-section.tsx";
import { StatusActions } from "./status-actions.tsx";

/** Everything about one order, for its panel and its page alike. */
export function OrderDetails({ query }: { query: UseQueryResult<OrderView> }): ReactNode {
  return (
    <Loaded query={query}>
      {(order) => (
        <>
          <div className="flex flex-col gap-3 p-4 md:px-5">
            {query.isError && (
              <Banner tone="warning" icon={WifiOff}>
                {m.jobs_offline()}
              </Banner>
            )}
            <StatusActions order={order} readOnly={query.isError} />
            <OrderMarks order={order} />
          </div>
          <CustomerSection order={order} />
          <ScheduleSection order={order} />
          <BillSection order={order} />
          <HistorySection order={order} />
        </>
      )}
    </Loaded>
  );
}
