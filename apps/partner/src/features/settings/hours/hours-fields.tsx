import type { Hours } from "@hamper/domain/scheduling/opening-hours";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { SelectField } from "../../../components/form/fields.tsx";
import { timesWith } from "../../../components/settings/times-with.ts";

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
