import { NewTechnician, type Technician } from "@hamper/domain/people/technician";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { MobileField } from "../../../components/form/mobile-field.tsx";
import { toast } from "../../../components/toast.tsx";
import { addTechnician, changeTechnician } from "../queries.ts";

type Props = { technician?: Technician; onAdded?: (technician: Technician) => void; onClose: () => void };

/** Edits the technician, or adds one if there is none. */
export function TechnicianDialog({ technician, onAdded, onClose }: Props): ReactNode {
  async function save(request: unknown): Promise<void> {
    if (technician) {
      await changeTechnician(technician.id, request);
      toast.success(m.profile_saved());
    } else {
      const added = await addTechnician(request);
      onAdded?.(added);
    }
    onClose();
  }

  return (
    <Dialog title={technician ? m.technicians_edit_title() : m.technicians_add_title()} onClose={onClose}>
      <Form schema={NewTechnician} onSubmit={save}>
        <TextField name="name" label={m.panel_name()} defaultValue={technician?.name} autoComplete="off" />
        <MobileField name="phone" label={m.technicians_phone()} saved={technician?.phone} />
        <DialogActions>
          <SubmitButton>{technician ? m.action_save() : m.technicians_add()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
