import { type RouteSettings, type Shift, shiftOf } from "@hamper/domain/planner/route-settings";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import { SelectField } from "../../../components/form/fields.tsx";
import { NumberField } from "../../../components/form/number-fields.tsx";
import { Section } from "../../../components/section.tsx";
import { timesWith } from "../../../components/settings/times-with.ts";
import type { Draft } from "../../../components/settings/use-draft.ts";
import { weekdayName } from "../../../components/settings/weekday-name.ts";
import { Loaded } from "../../../components/states.tsx";
import { techniciansQuery } from "../../../components/technicians-query.ts";

const weekdays = [0, 1, 2, 3, 4, 5, 6];

export function Shifts({ values, edit }: Draft<RouteSettings>): ReactNode {
  const technicians = useQuery({ ...techniciansQuery, select: (all) => all.filter(({ active }) => active) });
  return (
    <Section title={m.shifts_shifts()}>
      <Loaded query={technicians}>
        {(active) => (
          <>
            {active.length === 0 && <p className="text-muted">{m.shifts_none()}</p>}
            {active.map(({ id, name }) => (
              <ShiftFields
                key={id}
                name={name}
                path={`shifts.${id}`}
                shift={shiftOf(values, id)}
                onChange={(changes) =>
                  edit({ shifts: { ...values.shifts, [id]: { ...shiftOf(values, id), ...changes } } })
                }
              />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}

type Props = { name: string; path: string; shift: Shift; onChange: (changes: Partial<Shift>) => void };

function ShiftFields({ name, path, shift, onChange }: Props): ReactNode {
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-3 rounded-md border p-3 sm:grid-cols-3">
      <legend className="px-1 font-semibold">
        <bdi>{name}</bdi>
      </legend>
      <SelectField
        label={m.shifts_starts()}
        options={timesWith(shift.starts)}
        value={shift.starts}
        onChange={({ target }) => onChange({ starts: target.value })}
      />
      <SelectField
        name={`${path}.ends`}
        label={m.shifts_ends()}
        options={timesWith(shift.ends)}
        value={shift.ends}
        onChange={({ target }) => onChange({ ends: target.value })}
      />
      <NumberField
        name={`${path}.vanBags`}
        label={m.shifts_bags()}
        value={shift.vanBags}
        onChange={(vanBags) => onChange({ vanBags })}
      />
      <fieldset aria-label={m.shifts_days()} className="col-span-full flex flex-wrap gap-x-5 gap-y-1">
        {weekdays.map((day) => (
          <Checkbox
            key={day}
            label={weekdayName(day, "short")}
            checked={!shift.daysOff.includes(day)}
            onChange={({ target }) =>
              onChange({
                daysOff: weekdays.filter((other) =>
                  other === day ? !target.checked : shift.daysOff.includes(other),
                ),
              })
            }
          />
        ))}
      </fieldset>
    </fieldset>
  );
}
