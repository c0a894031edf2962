import { changesFrom } from "@hamper/domain/merging/changes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { AddressFields, noAddress } from "../fields/address-fields.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

export function AddressDialog(props: EditProps): ReactNode {
  const form = useEditForm(props, {
    name: "address",
    saved: { address: props.order.address ?? noAddress },
    toRequest: (values, before) => {
      const { was, ...address } = changesFrom(values.address, before.address);
      return { action: "edit", address, was: { address: was } };
    },
  });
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
    </FormDialog>
  );
}
