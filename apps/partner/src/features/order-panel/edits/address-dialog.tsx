import type { Address } from "@hamper/domain/addresses/address";
import { changesFrom } from "@hamper/domain/merging/changes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import type { FormState } from "../../../components/form/use-form.ts";
import { AddressFields, noAddress } from "../fields/address-fields.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";
import { useZoneChange } from "./use-zone-change.tsx";

export function AddressDialog(props: EditProps): ReactNode {
  const form: FormState<{ address: Address }> = useEditForm(props, {
    name: "address",
    saved: { address: props.order.address ?? noAddress },
    toRequest: (values, before) => {
      const { was, ...address } = changesFrom(values.address, before.address);
      return { action: "edit", address, was: { address: was }, ...zoneChange.request };
    },
  });
  const zoneChange = useZoneChange(props.order, form.values.address.area);
  return (
    <FormDialog
      long
      form={form}
      title={m.panel_edit_address()}
      description={m.panel_edit_this_order_only()}
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      <AddressFields {...form.within("address")} />
      {zoneChange.fields}
    </FormDialog>
  );
}
