import { defaultSettings, Settings } from "@hamper/domain/partners/settings";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Field } from "../../../components/form/fields.tsx";
import type { SettingsDraft } from "../../../components/settings/partner-settings-form.tsx";
import { textOf } from "../../../components/settings/text-of.ts";

export function ColourField(draft: SettingsDraft): ReactNode {
  const { name, value, onChange } = textOf(draft, "brandColour");
  return (
    <Field name={name} label={m.settings_colour()} hint={m.settings_colour_hint()}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="color"
            name={name}
            aria-label={m.settings_colour_pick()}
            value={v.is(Settings.entries.brandColour, value) ? value : defaultSettings.brandColour}
            onChange={onChange}
            className="control h-auto w-12 cursor-pointer px-1"
          />
          <input
            {...control}
            dir="ltr"
            spellCheck={false}
            value={value}
            onChange={onChange}
            className="control w-28"
          />
        </div>
      )}
    </Field>
  );
}
