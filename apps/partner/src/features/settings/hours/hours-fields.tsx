import type { Hours } from "@hamper/domain/scheduling/opening-hours";
import { clockText } from "@hamper/domain/time/clock";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { type Option, SelectField } from "../../../components/fields.tsx";

/** A list, since a time input cannot say 24:00. */
const halfHours = Array.from({ length: 49 }, (_, index) => clockText(index * 30));

type Props = { name: string; hideLabels?: boolean; hours: Hours; onChange: (hours: Hours) => void };

export function HoursFields({ name, hideLabels, hours, onChange }: Props): ReactNode {
  return (
    <>
      <SelectField
        label={m.settings_hours_opens()}
        hideLabel={hideLabels}
        options={timesWith(hours.opens)}
        value={hours.opens}
        onChange={({ target }) => onChange({ ...hours, opens: target.value })}
      />
      <SelectField
        name={name}
        label={m.settings_hours_closes()}
        hideLabel={hideLabels}
        options={timesWith(hours.closes)}
        value={hours.closes}
        onChange={({ target }) => onChange({ ...hours, closes: target.value })}
      />
    </>
  );
}

/** The API may have set any minute. */
export function timesWith(chosen: string): Option[] {
  return [...new Set([...halfHours, chosen])].sort().map((value) => ({ value, label: value }));
}
