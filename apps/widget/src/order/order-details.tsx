import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import type { ReactNode } from "react";
import { CostBreakdown } from "./cost-breakdown.tsx";
import { AddressPart, CustomerPart, LegPart } from "./summary-parts.tsx";

export function OrderDetails({ order }: { order: CustomerOrder }): ReactNode {
  return (
    <div className="summary">
      <div className="card summary-parts">
        {legKinds.map((kind) => (
          <LegPart
            key={kind}
            flow={order.flow}
            kind={kind}
            leg={{
              option: order[`${kind}_option`],
              ...shownSlot(order, kind),
            }}
          />
        ))}
        <CustomerPart
          contact={{
            firstName: order.customer_first_name,
            lastName: order.customer_last_name,
            company: order.customer_company,
            phoneNumber: order.customer_phone,
            email: order.customer_email,
            comments: order.customer_comments,
          }}
        />
        {order.address && <AddressPart address={order.address} />}
      </div>
      <div className="card">
        <CostBreakdown order={order} />
      </div>
    </div>
  );
}
