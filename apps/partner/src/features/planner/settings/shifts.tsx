import { type RouteSettings, shiftOf } from "@hamper/domain/planner/route-settings";
import type { Shift } from "@hamper/domain/planner/shift";
import { weekdayName } from "@hamper/domain/time/weekday-name";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { Bound, Fields } from "../../../components/form/binding.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { NumberField } from "../../../components/form/number-fields.tsx";
import { Section } from "../../../components/section.tsx";
import { timesWith } from "../../../components/settings/times-with.ts";
import { Loaded } from "../../../components/states.tsx";
import { techniciansQuery } from "../../../components/technicians-query.ts";

const weekdays = [0, 1, 2, 3, 4, 5, 6];

export function Shifts(fields: Fields<RouteSettings>): ReactNode {
  const technicians = useQuery({ ...techniciansQuery, select: (all) => all.filter(({ active }) => active) });
  return (
    <Section title={m.shifts_shifts()}>
      <Loaded query={technicians}>
        {(active) => (
          <>
            {active.length === 0 && <p className="text-muted">{m.shifts_none()}</p>}
            {active.map(({ id, name }) => (
              <ShiftFields key={id} id={id} name={name} {...fields} />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function ShiftFields({
  id,
  name,
  values,
  field,
  set,
}: Fields<RouteSettings> & { id: string; name: string }): ReactNode {
  // A technician has the usual shift until part of it is changed.
  const shift = shiftOf(values, id);
  const part = <Key extends keyof Shift>(key: Key): Bound<Shift[Key]> => ({
    ...field(`shifts.${id}.${key}`),
    value: shift[key],
    onChange: (value) => set(`shifts.${id}`, { ...shift, [key]: value }),
  });

  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-3 rounded-md border p-3 sm:grid-cols-3">
      <legend className="px-1 font-semibold">
        <bdi>{name}</bdi>
      </legend>
      <SelectField {...part("starts")} label={m.shifts_starts()} options={timesWith(shift.starts)} />
      <SelectField
        {...part("ends")}
        label={m.shifts_ends()}
        options={timesWith(shift.ends)}
        hint={endsHint(shift, id in values.shifts)}
      />
      <NumberField {...part("vanBags")} label={m.shifts_bags()} />
      <fieldset aria-label={m.shifts_days()} className="col-span-full flex flex-wrap gap-x-5 gap-y-1">
        {weekdays.map((day) => (
          <Checkbox
            key={day}
            label={weekdayName(day, "short")}
            checked={!shift.daysOff.includes(day)}
            onChange={({ target }) =>
              part("daysOff").onChange(
                weekdays.filter((other) => (other === day ? !target.checked : shift.daysOff.includes(other))),
              )
            }
          />
        ))}
      </fieldset>
    </fieldset>
  );
}

function endsHint({ starts, ends }: Shift, isOwn: boolean): string | undefined {
  if (ends < starts && ends !== "00:00") return m.hours_next_day();
  return !isOwn && ends === "24:00" ? m.hours_shift_stays_on() : undefined;
}
