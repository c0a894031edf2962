import { type NewService, type ServiceIcon, serviceIcons } from "@hamper/domain/catalogue/service";
import { joinTyped } from "@hamper/domain/language/format-list";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Fields } from "../../../components/form/binding.ts";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { NotatedField } from "../../../components/form/notated-field.tsx";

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
export function WordingFields({ field }: Fields<NewService>): ReactNode {
  return (
    <div className="grid items-start gap-3 sm:grid-cols-2">
      <TextField {...field("name")} label={m.panel_name()} autoComplete="off" />
      <TextField {...field("nameAr")} {...arabic} label={m.settings_name_ar()} />
      <TextField {...field("description")} label={m.settings_service_description()} />
      <TextField {...field("descriptionAr")} {...arabic} label={m.settings_service_description_ar()} />
      <NotatedField
        {...field("tags")}
        read={splitTags}
        write={joinTyped}
        label={m.settings_service_tags()}
        hint={m.settings_service_tags_hint()}
      />
      <NotatedField
        {...field("tagsAr")}
        {...arabic}
        read={splitTags}
        write={joinTyped}
        label={m.settings_service_tags_ar()}
      />
      <TextField {...field("extraTag")} label={m.settings_service_extra_tag()} />
      <TextField {...field("extraTagAr")} {...arabic} label={m.settings_service_extra_tag_ar()} />
      <TextField {...field("note")} label={m.settings_service_note()} hint={m.settings_service_note_hint()} />
      <TextField {...field("noteAr")} {...arabic} label={m.settings_service_note_ar()} />
      <SelectField
        {...field("icon")}
        label={m.settings_service_icon()}
        options={serviceIcons.map((value) => ({ value, label: iconLabels[value]() }))}
      />
    </div>
  );
}

function splitTags(text: string): string[] {
  return [...new Set(text.split(/[,،]/).map((tag) => tag.trim()))].filter(Boolean);
}
