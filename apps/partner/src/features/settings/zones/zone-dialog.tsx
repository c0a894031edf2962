import type { Area } from "@hamper/domain/areas/area";
import { nameIn } from "@hamper/domain/language/name-in";
import { weekdayName } from "@hamper/domain/time/weekday-name";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import { withZone } from "@hamper/domain/zones/edit-zones";
import { LocalRates, ZoneWithAreas } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { TextField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { GroupError } from "../../../components/form/group-error.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { AreaPicker } from "./area-picker.tsx";
import { RateFields } from "./rate-fields.tsx";
import { saveZones } from "./save-zones.ts";
import { ClosedDaysWarning, Told } from "./told.tsx";

const week = [0, 1, 2, 3, 4, 5, 6];

type Props = { zone?: ZoneWithAreas; zones: ZoneWithAreas[]; areas: Area[]; onClose: () => void };

/** With no zone, adds one. */
export function ZoneDialog({ zone, zones, areas, onClose }: Props): ReactNode {
  const [blank] = useState(blankZone);
  const form = useForm({
    draft: `zone:${zone?.id ?? "new"}`,
    initial: zone ?? blank,
    live: true,
    schema: ZoneWithAreas,
    async onSubmit(_, { parsed, was, key }): Promise<void> {
      const areaIds = parsed.areaIds.filter((id) => areas.some((area) => area.id === id));
      const before = zones.map((saved) => (saved.id === zone?.id ? was : saved));
      const done = m.settings_saved_named({ name: nameIn(parsed) });
      await saveZones({ before, after: withZone(before, { ...parsed, areaIds }), done }, key);
      onClose();
    },
  });
  const { values, field } = form;

  return (
    <FormDialog
      wide
      long
      form={form}
      title={zone ? m.settings_edit_named({ name: nameIn(zone) }) : m.zones_add()}
      description={zone && m.zones_orders_stay()}
      submitLabel={zone ? m.save_changes() : m.zones_add_this()}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField {...field("name")} label={m.panel_name()} hint={m.zones_name_hint()} autoComplete="off" />
        <TextField {...field("nameAr")} label={m.settings_name_ar()} lang="ar" dir="rtl" />
      </div>
      <Weekdays {...field("weekdays")} />
      <ClosedDaysWarning weekdays={values.weekdays} />
      <RateFields
        minimum={field("minimumOrderFils")}
        fee={field("deliveryFeeFils")}
        freeAbove={field("freeDeliveryAboveFils")}
        feeHint={m.zones_fee_hint()}
      />
      {v.is(LocalRates, values) && values.weekdays.length > 0 && <Told>{describeRates(values)}</Told>}
      <AreaPicker {...field("areaIds")} areas={areas} others={zones.filter(({ id }) => id !== values.id)} />
    </FormDialog>
  );
}

function blankZone(): ZoneWithAreas {
  const rates = { minimumOrderFils: 0, deliveryFeeFils: 0, freeDeliveryAboveFils: null };
  return { id: randomId(), name: "", nameAr: "", weekdays: week, ...rates, areaIds: [] };
}

function Weekdays({ name, value, error, onChange }: Bound<number[]>): ReactNode {
  return (
    <fieldset name={name} className="grid min-w-0 gap-1">
      <legend className="mb-1.5 font-medium">{m.zones_days()}</legend>
      <div className="flex flex-wrap gap-x-5 gap-y-1">
        {week.map((day) => (
          <Checkbox
            key={day}
            label={weekdayName(day, "short")}
            checked={value.includes(day)}
            onChange={({ target }) =>
              onChange(week.filter((other) => (other === day ? target.checked : value.includes(other))))
            }
          />
        ))}
      </div>
      <GroupError error={error} />
    </fieldset>
  );
}
