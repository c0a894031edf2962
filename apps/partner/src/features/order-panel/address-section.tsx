import { addressTypeLabels, formatAddress } from "@hamper/domain/addresses/address";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { directionsUrl } from "@hamper/domain/stops/directions";
import { m } from "@hamper/messages";
import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { Section } from "../../components/section.tsx";
import { AddressDialog } from "./edits/address-dialog.tsx";
import { EditButton } from "./edits/edit-button.tsx";

export function AddressSection({ order }: { order: OrderView }): ReactNode {
  const { address } = order;
  return (
    <Section
      title={m.address()}
      actions={<EditButton order={order} dialog={AddressDialog} aria-label={m.panel_edit_address()} />}
    >
      {address ? (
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
          {order.zone && (
            <span className="block text-muted">{m.zone_of_order({ zone: order.zone.name })}</span>
          )}
        </p>
      ) : (
        <p className="text-muted">{m.panel_no_address()}</p>
      )}
    </Section>
  );
}
