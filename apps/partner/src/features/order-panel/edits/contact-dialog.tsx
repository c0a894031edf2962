import { changesFrom } from "@hamper/domain/merging/changes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { ContactFields, contactOf, detailsOf } from "../fields/contact-fields.tsx";
import { ContactEffects } from "./contact-effects.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

export function ContactDialog(props: EditProps): ReactNode {
  const form = useEditForm(props, {
    name: "contact",
    saved: { customerDetails: contactOf(props.order) },
    toRequest: (values, before) => {
      const { was, ...customerDetails } = changesFrom(
        detailsOf(values.customerDetails),
        detailsOf(before.customerDetails),
      );
      return { action: "edit", customerDetails, was: { customerDetails: was } };
    },
  });
  return (
    <FormDialog
      form={form}
      title={m.panel_edit_contact()}
      description={props.order.frequency === "once" ? m.panel_edit_this_order_only() : undefined}
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      <ContactFields {...form.within("customerDetails")} />
      <ContactEffects order={props.order} typed={form.values.customerDetails} />
    </FormDialog>
  );
}
