import { describeShownSlot } from "@hamper/domain/orders/shown-slot";
import { describeInstant } from "@hamper/domain/time/describe-time";
import "./schedule-card.css";
import { type Address, formatAddress } from "@hamper/domain/addresses/address";
import { fullName } from "@hamper/domain/customers/full-name";
import { customerMay } from "@hamper/domain/order-links/customer-action";
import { handoverLabelsOf } from "@hamper/domain/orders/flow-handover-labels";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { MapPin, ShoppingBasket, Truck, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { useOrderLink } from "../order-link.ts";
import { RescheduleSheet } from "./reschedule-sheet.tsx";

export function ScheduleCard(): ReactNode {
  const { order, needsNewTime } = useOrderLink();
  const [moving, setMoving] = useState<LegKind>();
  const pickupFirst = needsNewTime && customerMay(order.stage, "move_pickup");
  return (
    <>
      <div className="card rows schedule-card">
        {legKinds.map((kind) => (
          <Stop key={kind} kind={kind} onMove={() => setMoving(pickupFirst ? "pickup" : kind)} />
        ))}
        <Place title={order.delivery_address ? m.address_of_pickup() : m.address()} address={order.address} />
        <Place title={m.address_of_delivery()} address={order.delivery_address} />
        <section>
          <UserRound />
          <div>
            <h2>{m.customer()}</h2>
            <bdi>
              {fullName({ firstName: order.customer_first_name, lastName: order.customer_last_name })}
            </bdi>{" "}
            · <PhoneNumber e164={order.customer_phone} />
            <p className="muted words">
              <bdi>{order.customer_comments}</bdi>
            </p>
          </div>
        </section>
      </div>
      {moving && <RescheduleSheet leg={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}

function Place({ title, address }: { title: string; address: Address | null }): ReactNode {
  if (!address) return null;
  return (
    <section>
      <MapPin />
      <div>
        <h2>{title}</h2>
        <bdi>{formatAddress(address)}</bdi>
      </div>
    </section>
  );
}

function Stop({ kind, onMove }: { kind: LegKind; onMove: () => void }): ReactNode {
  const { order } = useOrderLink();
  const { status, technician, bag_count: bags, finished_at, mode } = order[`${kind}_leg`];
  const now = new Date();
  const slot =
    status === "completed" && finished_at && !(kind === "pickup" && mode === "counter")
      ? describeInstant(new Date(finished_at), now)
      : describeShownSlot(order, kind, now);
  const driver = status === "in_progress" && technician?.name.split(" ")[0];
  return (
    <section aria-label={legLabels[kind]()}>
      {kind === "pickup" ? <ShoppingBasket /> : <Truck />}
      <div>
        <h2>{legLabels[kind]()}</h2>
        {status === "cancelled" ? <s>{slot}</s> : <strong>{slot}</strong>}
        <p className="muted">
          {driver
            ? m.link_driver({ name: driver })
            : mode === "counter"
              ? m.switch_at_shop()
              : handoverLabelsOf[order.flow][kind][order[`${kind}_option`]]()}
        </p>
      </div>
      {bags !== null && <span className="pill">{m.panel_bags({ count: bags })}</span>}
      {mode === "van" && customerMay(order.stage, `move_${kind}`) && (
        <span className="screen-only">
          <Button
            aria-label={kind === "pickup" ? m.change_pickup_time() : m.change_delivery_time()}
            onClick={onMove}
          >
            {m.link_move()}
          </Button>
        </span>
      )}
    </section>
  );
}
