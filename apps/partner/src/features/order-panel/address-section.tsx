import { type Address, addressTypeLabels, formatAddress } from "@hamper/domain/addresses/address";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isClosed } from "@hamper/domain/orders/stages";
import { directionsUrl } from "@hamper/domain/stops/directions";
import { m } from "@hamper/messages";
import { MapPin } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";
import { AddressDialog } from "./edits/address-dialog.tsx";
import { DeliveryAddressDialog } from "./edits/delivery-address-dialog.tsx";
import { EditButton } from "./edits/edit-button.tsx";

export function AddressSection({ order }: { order: OrderView }): ReactNode {
  const { address, delivery_address: elsewhere, delivery_leg: delivery, zone } = order;
  // Held here, so that the dialog outlives whichever button opened it.
  const [editing, setEditing] = useState(false);
  const mayAdd = !elsewhere && !isClosed(order.stage) && delivery.mode === "van" && !delivery.finished_at;
  return (
    <>
      <Section
        title={elsewhere ? m.address_of_pickup() : m.address()}
        actions={<EditButton order={order} dialog={AddressDialog} aria-label={m.panel_edit_address()} />}
      >
        {address ? (
          <Written address={address}>
            {zone && <span className="block text-muted">{m.zone_of_order({ zone: zone.name })}</span>}
          </Written>
        ) : (
          <p className="text-muted">{m.panel_no_address()}</p>
        )}
        {mayAdd && (
          <button
            type="button"
            className="link -mt-2 min-h-6 self-start text-xs"
            onClick={() => setEditing(true)}
          >
            {m.address_deliver_elsewhere()}
          </button>
        )}
      </Section>
      {elsewhere && (
        <Section
          title={m.address_of_delivery()}
          actions={
            !isClosed(order.stage) && (
              <Button
                size="sm"
                className="-my-1"
                aria-label={m.address_edit_delivery()}
                onClick={() => setEditing(true)}
              >
                {m.edit()}
              </Button>
            )
          }
        >
          <Written address={elsewhere} />
        </Section>
      )}
      {editing && <DeliveryAddressDialog order={order} onClose={() => setEditing(false)} />}
    </>
  );
}

function Written({ address, children }: { address: Address; children?: ReactNode }): ReactNode {
  return (
    <p className="wrap-anywhere">
      <bdi>{formatAddress(address)}</bdi> <Badge>{addressTypeLabels[address.type]()}</Badge>
      {address.location && (
        <a
          href={directionsUrl(address)}
          target="_blank"
          rel="noreferrer"
          className="link ms-2 inline-flex items-center gap-1 align-middle text-xs"
        >
          <MapPin className="size-3.5" />
          {m.pin_open()}
        </a>
      )}
      {children}
    </p>
  );
}
