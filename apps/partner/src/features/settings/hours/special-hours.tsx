import { sharedDate } from "@hamper/domain/scheduling/check-calendar";
import { type Hours, usualHours } from "@hamper/domain/scheduling/hours";
import type { OpeningHours } from "@hamper/domain/scheduling/opening-hours";
import { comingRamadan } from "@hamper/domain/scheduling/ramadan";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { MoonStar, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button, IconButton } from "../../../components/button.tsx";
import type { Fields } from "../../../components/form/binding.ts";
import { DateField } from "../../../components/form/date-field.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { HoursFields } from "./hours-fields.tsx";

type Period = OpeningHours["specialHours"][number];

/** A start to edit: closed around iftar, and open late. */
const ramadanHours: Hours = { opens: "09:00", closes: "02:00", breaks: [{ from: "16:00", to: "20:00" }] };

export function SpecialHours({ values, field, set, within }: SettingsFields): ReactNode {
  const { specialHours, openingHours } = values;
  const [ramadan] = useState(() => comingRamadan(dubaiDate(new Date())));
  const isDated = specialHours.every(({ from, to }) => isRealDate(from) && isRealDate(to));
  const hasRamadan = specialHours.some(({ from, to }) => from <= ramadan.to && ramadan.from <= to);
  const overlap = isDated ? sharedDate(values) : undefined;
  const isRefused = specialHours.some((_, index) => field(`specialHours.${index}.from`).error);
  const add = (period: Period): void => set("specialHours", [...specialHours, period]);

  return (
    <Section title={m.settings_special_hours()}>
      <p className="text-muted">{m.settings_special_hours_hint()}</p>
      {specialHours.map(({ from }, index) => (
        <PeriodFields
          key={index}
          index={index}
          {...within(`specialHours.${index}`)}
          note={from === ramadan.from ? m.hours_ramadan_note() : undefined}
          onRemove={() => set("specialHours", specialHours.toSpliced(index, 1))}
        />
      ))}
      {overlap && !isRefused && <Banner tone="warning">{overlap.message}</Banner>}
      <div className="flex flex-wrap gap-2">
        {!hasRamadan && (
          <Button
            size="sm"
            icon={MoonStar}
            onClick={() => add({ name: m.hours_ramadan(), ...ramadan, hours: ramadanHours })}
          >
            {m.hours_ramadan_add()}
          </Button>
        )}
        <Button
          size="sm"
          icon={Plus}
          onClick={() => add({ name: "", from: "", to: "", hours: openingHours.find(Boolean) ?? usualHours })}
        >
          {m.settings_special_hours_add()}
        </Button>
      </div>
    </Section>
  );
}

type PeriodProps = Fields<Period> & { index: number; note?: string; onRemove: () => void };

function PeriodFields({ index, note, onRemove, field }: PeriodProps): ReactNode {
  const name = m.settings_special_period({ number: index + 1 });
  return (
    <fieldset aria-label={name} className="grid min-w-0 grid-cols-2 gap-3 rounded-sm border bg-canvas p-3">
      <div className="col-span-full flex items-end gap-1">
        <TextField {...field("name")} label={m.panel_name()} className="flex-1" />
        <IconButton icon={X} label={m.remove_named({ name })} onClick={onRemove} />
      </div>
      <DateField {...field("from")} label={m.kit_from()} />
      <DateField {...field("to")} label={m.kit_to()} />
      {note && <p className="col-span-full text-muted text-xs">{note}</p>}
      <div className="col-span-full grid gap-1.5">
        <p className="font-medium">{m.opening_hours()}</p>
        <HoursFields {...field("hours")} night={(time) => m.hours_night_special({ time })} />
      </div>
    </fieldset>
  );
}
