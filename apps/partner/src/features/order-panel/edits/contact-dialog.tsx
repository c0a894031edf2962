import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { ContactFields, contactOf } from "../fields/contact-fields.tsx";
import { EditDialog, type EditProps } from "./edit-dialog.tsx";

export function ContactDialog(props: EditProps): ReactNode {
  const [contact, setContact] = useState(contactOf(props.order));
  return (
    <EditDialog
      {...props}
      title={m.panel_edit_contact()}
      description={m.panel_edit_this_order_only()}
      action={{ action: "edit", customerDetails: contact }}
    >
      <ContactFields value={contact} onChange={setContact} />
    </EditDialog>
  );
}
