import { usualHours } from "@hamper/domain/scheduling/hours";
import type { OpeningHours } from "@hamper/domain/scheduling/opening-hours";
import { m } from "@hamper/messages";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../components/button.tsx";
import type { Fields } from "../../../components/form/binding.ts";
import { TextField } from "../../../components/form/fields.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { HoursFields } from "./hours-fields.tsx";

type Period = OpeningHours["specialHours"][number];

export function SpecialHours({
  values: { specialHours, openingHours },
  set,
  within,
}: SettingsFields): ReactNode {
  const blank = { name: "", from: "", to: "", hours: openingHours.find(Boolean) ?? usualHours };
  const add = (
    <Button size="sm" icon={Plus} onClick={() => set("specialHours", [...specialHours, blank])}>
      {m.settings_special_hours_add()}
    </Button>
  );
  return (
    <Section title={m.settings_special_hours()} actions={add}>
      <p className="text-muted">{m.settings_special_hours_hint()}</p>
      {specialHours.map((_, index) => (
        <PeriodFields
          key={index}
          index={index}
          {...within(`specialHours.${index}`)}
          onRemove={() => set("specialHours", specialHours.toSpliced(index, 1))}
        />
      ))}
    </Section>
  );
}

function PeriodFields({
  index,
  onRemove,
  field,
}: Fields<Period> & { index: number; onRemove: () => void }): ReactNode {
  const name = m.settings_special_period({ number: index + 1 });
  return (
    <fieldset
      aria-label={name}
      className="grid grid-cols-2 gap-3 rounded-sm border bg-canvas p-3 sm:grid-cols-4"
    >
      <div className="col-span-full flex items-end gap-1">
        <TextField {...field("name")} label={m.panel_name()} className="flex-1" />
        <IconButton icon={X} label={m.remove_named({ name })} onClick={onRemove} />
      </div>
      <TextField {...field("from")} type="date" label={m.kit_from()} />
      <TextField {...field("to")} type="date" label={m.kit_to()} />
      <HoursFields {...field("hours")} />
    </fieldset>
  );
}
