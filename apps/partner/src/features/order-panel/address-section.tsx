import { addressTypeLabels, formatAddress } from "@hamper/domain/addresses/address";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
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
        </p>
      ) : (
        <p className="text-muted">{m.panel_no_address()}</p>
      )}
    </Section>
  );
}
