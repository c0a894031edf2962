import type { Hours } from "@hamper/domain/scheduling/hours";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { timesWith } from "../../../components/settings/times-with.ts";

/** A problem with the hours shows at the closing time. */
export function HoursFields({
  value: hours,
  onChange,
  hideLabels,
  ...field
}: Bound<Hours> & { hideLabels?: boolean }): ReactNode {
  return (
    <>
      <SelectField
        label={m.settings_hours_opens()}
        hideLabel={hideLabels}
        options={timesWith(hours.opens)}
        value={hours.opens}
        onChange={(opens) => onChange({ ...hours, opens })}
      />
      <SelectField
        {...field}
        label={m.settings_hours_closes()}
        hideLabel={hideLabels}
        options={timesWith(hours.closes)}
        value={hours.closes}
        onChange={(closes) => onChange({ ...hours, closes })}
      />
    </>
  );
}
