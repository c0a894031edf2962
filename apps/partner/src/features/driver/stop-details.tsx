import { formatAddress } from "@hamper/domain/addresses/address";
import { formatAed } from "@hamper/domain/money/fils";
import type { Handover } from "@hamper/domain/orders/handover";
import { directionsUrl } from "@hamper/domain/stops/directions";
import { amountToCollectFils, type Stop } from "@hamper/domain/stops/stop";
import { m } from "@hamper/messages";
import { Banknote, DoorOpen, type LucideIcon, MapPin, Navigation, Phone, ShoppingBag } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";

const handoverPlaces: Record<Handover, () => string> = {
  "in-person": m.stops_in_person,
  outside: m.stops_outside,
  reception: m.stops_reception,
};

export function StopDetails({ stop, now }: { stop: Stop; now: Date }): ReactNode {
  const { address, bagsExpected, ticket } = stop;
  const load = [
    ticket && m.switch_old_ticket({ ticket: `\u2068${ticket}\u2069` }),
    bagsExpected !== null && m.stops_bags({ count: bagsExpected }),
    ...stop.services,
  ];
  return (
    <>
      <div className="wrap-anywhere grid gap-1.5">
        <p className="font-medium">
          <bdi>{stop.customerName}</bdi>
        </p>
        {address && (
          <Line icon={MapPin}>
            <bdi>{formatAddress(address)}</bdi>
          </Line>
        )}
        <Line icon={DoorOpen}>{handoverPlaces[stop.handover]()}</Line>
        <Line icon={ShoppingBag}>{load.filter(Boolean).join(" · ")}</Line>
        <Line icon={Banknote}>
          <Amount stop={stop} now={now} />
        </Line>
      </div>
      {stop.notes && (
        <p
          dir="auto"
          className="wrap-anywhere whitespace-pre-line rounded-sm bg-warning-soft px-3 py-2 text-sm"
        >
          {stop.notes}
        </p>
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <Button asChild size="lg" icon={Phone}>
          <a href={`tel:${stop.phone}`}>{m.stops_call()}</a>
        </Button>
        {address && (
          <Button asChild size="lg" icon={Navigation}>
            <a href={directionsUrl(address)} target="_blank" rel="noreferrer">
              {m.stops_navigate()}
            </a>
          </Button>
        )}
      </div>
    </>
  );
}

function Amount({ stop, now }: { stop: Stop; now: Date }): ReactNode {
  if (stop.paysByCard) return m.stops_pays_by_card();
  const amountFils = amountToCollectFils(stop, now);
  const amount = formatAed(amountFils);
  if (stop.amountIsEstimate) return m.stops_estimate({ amount });
  if (stop.leg === "pickup" && amountFils > 0) return m.stops_due_on_delivery({ amount });
  return amountFils > 0 ? (
    <strong className="font-semibold">{m.stops_to_collect({ amount })}</strong>
  ) : (
    m.stops_nothing_to_collect()
  );
}

function Line({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2.5">
      <Icon className="mt-1 text-muted" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
