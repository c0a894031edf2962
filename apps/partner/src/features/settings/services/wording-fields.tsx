import { type NewService, type ServiceIcon, serviceIcons } from "@hamper/domain/catalogue/service";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { textOf } from "../../../components/settings/text-of.ts";
import type { Draft } from "../../../components/settings/use-draft.ts";

const iconLabels: Record<ServiceIcon, () => string> = {
  washer: m.settings_icon_washer,
  shirt: m.settings_icon_shirt,
  iron: m.settings_icon_iron,
  bed: m.settings_icon_bed,
  shoe: m.settings_icon_shoe,
  sparkles: m.settings_icon_sparkles,
};

const arabic = { lang: "ar", dir: "rtl" };

/** What a service's card says. */
export function WordingFields(draft: Draft<NewService>): ReactNode {
  return (
    <div className="grid items-start gap-3 sm:grid-cols-2">
      <TextField {...textOf(draft, "name")} label={m.panel_name()} autoComplete="off" />
      <TextField {...textOf(draft, "nameAr")} {...arabic} label={m.settings_name_ar()} />
      <TextField {...textOf(draft, "description")} label={m.settings_service_description()} />
      <TextField
        {...textOf(draft, "descriptionAr")}
        {...arabic}
        label={m.settings_service_description_ar()}
      />
      <TextField
        name="tags"
        label={m.settings_service_tags()}
        hint={m.settings_service_tags_hint()}
        defaultValue={draft.values.tags.join(", ")}
        onChange={({ target }) => draft.edit({ tags: splitTags(target.value) })}
      />
      <TextField
        name="tagsAr"
        {...arabic}
        label={m.settings_service_tags_ar()}
        defaultValue={draft.values.tagsAr.join("، ")}
        onChange={({ target }) => draft.edit({ tagsAr: splitTags(target.value) })}
      />
      <TextField {...textOf(draft, "extraTag")} label={m.settings_service_extra_tag()} />
      <TextField {...textOf(draft, "extraTagAr")} {...arabic} label={m.settings_service_extra_tag_ar()} />
      <TextField
        {...textOf(draft, "note")}
        label={m.settings_service_note()}
        hint={m.settings_service_note_hint()}
      />
      <TextField {...textOf(draft, "noteAr")} {...arabic} label={m.settings_service_note_ar()} />
      <SelectField
        {...textOf(draft, "icon")}
        label={m.settings_service_icon()}
        options={serviceIcons.map((value) => ({ value, label: iconLabels[value]() }))}
      />
    </div>
  );
}

function splitTags(text: string): string[] {
  return [...new Set(text.split(/[,،]/).map((tag) => tag.trim()))].filter(Boolean);
}
