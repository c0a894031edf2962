import { NewService, type Service, ServicePatch } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { changesFrom } from "@hamper/domain/merging/changes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { unreadable } from "../../../components/form/number-fields.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { editService } from "../../../components/settings/queries.ts";
import { toast } from "../../../components/toast.tsx";
import { addService } from "./queries.ts";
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
  sameDay: true,
  byWeight: null,
  terms: { "seven-step": unpriced, "five-step": unpriced },
};

/** With no service, adds one. */
export function ServiceDialog({ service, onClose }: { service?: Service; onClose: () => void }): ReactNode {
  const initial: NewService = service ?? blank;
  const form = useForm({
    draft: `service:${service?.id ?? "new"}`,
    initial,
    live: service !== undefined,
    schema: service ? ServicePatch : NewService,
    toRequest: (values, changes) => (service ? changes : values),
    onSubmit: (_, { key }) => save(key),
  });

  async function save(key: string): Promise<void> {
    await (service
      ? editService(service.id, changesFrom(form.values, form.was), key)
      : addService(form.values, key));
    toast.success(m.settings_saved_named({ name: nameIn(form.values) }));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      wide
      title={service ? m.settings_edit_named({ name: nameIn(service) }) : m.settings_service_add()}
      submitLabel={service ? m.save_changes() : m.settings_service_add()}
      onClose={onClose}
    >
      <WordingFields {...form} />
      <TermsFields {...form} />
    </FormDialog>
  );
}
