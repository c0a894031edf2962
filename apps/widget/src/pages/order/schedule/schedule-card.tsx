import "./schedule-card.css";
import { formatAddress } from "@hamper/domain/customers/address";
import { customerMay } from "@hamper/domain/order-links/customer-action";
import { handoverLabels } from "@hamper/domain/orders/handover";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/orders/leg";
import { describeSlot } from "@hamper/domain/scheduling/describe-time";
import { m } from "@hamper/messages";
import { MapPin, ShoppingBasket, Truck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { useOrderLink } from "../order-link.ts";
import { RescheduleSheet } from "./reschedule-sheet.tsx";

export function ScheduleCard(): ReactNode {
  const { order } = useOrderLink();
  const [moving, setMoving] = useState<LegKind>();
  return (
    <>
      <div className="card rows schedule-card">
        {legKinds.map((kind) => (
          <Stop key={kind} kind={kind} onMove={() => setMoving(kind)} />
        ))}
        {order.address && (
          <section>
            <MapPin />
            <div>
              <h2>{m.booking_address()}</h2>
              <bdi>{formatAddress(order.address)}</bdi>
              <p>
                <small>{m.booking_uae_time()}</small>
              </p>
            </div>
          </section>
        )}
      </div>
      {moving && <RescheduleSheet leg={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}

function Stop({ kind, onMove }: { kind: LegKind; onMove: () => void }): ReactNode {
  const { order } = useOrderLink();
  const { status, technician, bag_count: bags } = order[`${kind}_leg`];
  const slot = describeSlot(order[`${kind}_date`], order[`${kind}_time`], new Date());
  const driver = status === "in_progress" && technician?.name.split(" ")[0];
  return (
    <section aria-label={legLabels[kind]()}>
      {kind === "pickup" ? <ShoppingBasket /> : <Truck />}
      <div>
        <h2>{legLabels[kind]()}</h2>
        {status === "cancelled" ? <s>{slot}</s> : <strong>{slot}</strong>}
        <p className="muted">
          {driver ? m.link_driver({ name: driver }) : handoverLabels[kind][order[`${kind}_option`]]()}
        </p>
      </div>
      {bags !== null && <span className="pill">{m.panel_bags({ count: bags })}</span>}
      {customerMay(order.stage, `move_${kind}`) && (
        <span className="screen-only">
          <Button
            aria-label={kind === "pickup" ? m.link_move_pickup() : m.link_move_delivery()}
            onClick={onMove}
          >
            {m.link_move()}
          </Button>
        </span>
      )}
    </section>
  );
}
