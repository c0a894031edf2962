import { defaultSettings, Settings } from "@hamper/domain/partners/settings";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import type { Bound } from "../../../components/form/binding.ts";
import { Field } from "../../../components/form/fields.tsx";

export function ColourField({ value, onChange, ...field }: Bound<string>): ReactNode {
  return (
    <Field {...field} label={m.settings_colour()} hint={m.settings_colour_hint()}>
      {(control) => (
        <div className="flex gap-2">
          <input
            type="color"
            aria-label={m.settings_colour_pick()}
            value={v.is(Settings.entries.brandColour, value) ? value : defaultSettings.brandColour}
            onChange={({ target }) => onChange(target.value)}
            className="control h-auto w-12 cursor-pointer px-1"
          />
          <input
            {...control}
            dir="ltr"
            spellCheck={false}
            value={value}
            onChange={({ target }) => onChange(target.value)}
            className="control w-28"
          />
        </div>
      )}
    </Field>
  );
}
