import { NewService, type Service, ServicePatch } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { unreadable } from "../../../components/form/number-fields.tsx";
import { useDraft } from "../../../components/settings/use-draft.ts";
import { toast } from "../../../components/toast.tsx";
import { addService, editService } from "./queries.ts";
import { TermsFields } from "./terms-fields.tsx";
import { WordingFields } from "./wording-fields.tsx";

const unpriced = { priceFils: unreadable, turnaroundDays: 2 };

const blank: NewService = {
  name: "",
  nameAr: "",
  description: "",
  descriptionAr: "",
  icon: "sparkles",
  tags: [],
  extraTag: "",
  note: "",
  tagsAr: [],
  extraTagAr: "",
  noteAr: "",
  hidden: false,
  byWeight: null,
  terms: { "seven-step": unpriced, "five-step": unpriced },
};

/** With no service, adds one. */
export function ServiceDialog({ service, onClose }: { service?: Service; onClose: () => void }): ReactNode {
  const draft = useDraft<NewService>(service ?? blank);

  async function save(): Promise<void> {
    await (service ? editService(service.id, draft.changes) : addService(draft.values));
    toast.success(m.settings_saved_named({ name: nameIn(draft.values) }));
    onClose();
  }

  return (
    <Dialog
      wide
      title={service ? m.settings_edit_named({ name: nameIn(service) }) : m.settings_service_add()}
      onClose={onClose}
    >
      <Form
        schema={service ? ServicePatch : NewService}
        read={() => (service ? draft.changes : draft.values)}
        onSubmit={save}
      >
        <WordingFields {...draft} />
        <TermsFields {...draft} />
        <DialogActions>
          <SubmitButton>{service ? m.save_changes() : m.settings_service_add()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
