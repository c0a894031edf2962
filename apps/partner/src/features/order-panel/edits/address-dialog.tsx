import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { AddressFields, noAddress } from "../fields/address-fields.tsx";
import { EditDialog, type EditProps } from "./edit-dialog.tsx";

export function AddressDialog(props: EditProps): ReactNode {
  const [address, setAddress] = useState(props.order.address ?? noAddress);
  return (
    <EditDialog
      {...props}
      title={m.panel_edit_address()}
      description={m.panel_edit_this_order_only()}
      action={{ action: "edit", address }}
    >
      <AddressFields value={address} onChange={setAddress} />
    </EditDialog>
  );
}
