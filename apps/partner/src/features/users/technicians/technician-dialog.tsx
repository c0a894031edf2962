import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import { changesFrom } from "@hamper/domain/merging/changes";
import { NewTechnician, type Technician } from "@hamper/domain/people/technician";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { MobileField } from "../../../components/form/mobile-field.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { toast } from "../../../components/toast.tsx";
import { addTechnician, changeTechnician } from "../queries.ts";

type Props = { technician?: Technician; onAdded?: (technician: Technician) => void; onClose: () => void };

/** Edits the technician, or adds one if there is none. */
export function TechnicianDialog({ technician, onAdded, onClose }: Props): ReactNode {
  const form = useForm({
    draft: `technician:${technician?.id ?? "new"}`,
    initial: { name: technician?.name ?? "", phone: tidyPhoneInput(technician?.phone ?? "") },
    live: technician !== undefined,
    schema: NewTechnician,
    onSubmit: (_, { parsed, key }) => save(parsed, key),
  });

  async function save(request: NewTechnician, key: string): Promise<void> {
    if (technician) {
      await changeTechnician(technician.id, changesFrom(form.values, form.was), key);
      toast.success(m.profile_saved());
    } else {
      const added = await addTechnician(request, key);
      onAdded?.(added);
    }
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={technician ? m.technicians_edit_title() : m.technicians_add_title()}
      submitLabel={technician ? m.action_save() : m.technicians_add()}
      onClose={onClose}
    >
      <TextField {...form.field("name")} label={m.panel_name()} autoComplete="off" />
      <MobileField {...form.field("phone")} label={m.technicians_phone()} />
    </FormDialog>
  );
}
