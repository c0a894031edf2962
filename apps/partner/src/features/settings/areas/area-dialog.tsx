import { type Area, AreaDetails } from "@hamper/domain/areas/area";
import { isOwnArea } from "@hamper/domain/areas/edit-areas";
import { emirateNames, emirates } from "@hamper/domain/areas/emirates";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { NumberField, unreadable } from "../../../components/form/number-fields.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { toast } from "../../../components/toast.tsx";
import { keepAreas } from "./queries.ts";

const blank: AreaDetails = {
  emirate: "dubai",
  name: "",
  nameAr: "",
  latitude: unreadable,
  longitude: unreadable,
};

/** With no area, adds one. */
export function AreaDialog({ area, onClose }: { area?: Area; onClose: () => void }): ReactNode {
  const form = useForm({
    draft: `area:${area?.id ?? "new"}`,
    initial: area ?? blank,
    live: area !== undefined,
    schema: AreaDetails,
    onSubmit: (_, { key }) => save(key),
  });
  const [removing, setRemoving] = useState(false);

  async function save(key: string): Promise<void> {
    const body = form.values;
    keepAreas(
      area
        ? await api("PUT /api/areas/:id", {
            params: { id: area.id },
            body: { ...body, was: form.was },
            key,
          })
        : await api("POST /api/areas", { body, key }),
    );
    toast.success(m.settings_saved_named({ name: nameIn(form.values) }));
    onClose();
  }

  if (area && removing) {
    return (
      <ConfirmDialog
        danger
        title={m.remove_named({ name: nameIn(area) })}
        description={m.settings_area_remove_effect()}
        confirmLabel={m.settings_remove()}
        onConfirm={async (_, key) => {
          keepAreas(await api("DELETE /api/areas/:id", { params: { id: area.id }, key }));
          toast.success(m.settings_area_removed({ name: nameIn(area) }));
        }}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog
      title={area ? m.settings_edit_named({ name: nameIn(area) }) : m.settings_area_add()}
      onClose={onClose}
    >
      <Form form={form}>
        <TextField {...form.field("name")} label={m.panel_name()} autoComplete="off" />
        <TextField {...form.field("nameAr")} label={m.settings_name_ar()} lang="ar" dir="rtl" />
        <SelectField
          {...form.field("emirate")}
          label={m.settings_area_emirate()}
          options={emirates.map((value) => ({ value, label: nameIn(emirateNames[value]) }))}
        />
        <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
          <NumberField {...form.field("latitude")} label={m.latitude()} />
          <NumberField {...form.field("longitude")} label={m.longitude()} />
          <p className="col-span-2 text-muted text-xs">{m.settings_area_centre_hint()}</p>
        </div>
        <DialogActions>
          {area && isOwnArea(area) && (
            <Button variant="ghost" className="order-first me-auto" onClick={() => setRemoving(true)}>
              {m.settings_remove()}
            </Button>
          )}
          <SubmitButton>{area ? m.save_changes() : m.settings_area_add()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
