import { type Flow, flows } from "@hamper/domain/catalogue/flow";
import { allowsSameDay } from "@hamper/domain/catalogue/offer";
import type { NewService } from "@hamper/domain/catalogue/service";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { deepEqual } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import type { Bound, Fields } from "../../../components/form/binding.ts";
import { FilsField, NumberField, unreadable } from "../../../components/form/number-fields.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";
import { flowLabels } from "./flow-labels.ts";

type Terms = NewService["terms"][Flow];

/** What a service costs and how long it takes. */
export function TermsFields(fields: Fields<NewService>): ReactNode {
  const { terms } = fields.values;
  const [shared, setShared] = useState(deepEqual(terms["seven-step"], terms["five-step"]));

  return (
    <div className="grid gap-4 border-t pt-4">
      <Switch
        label={m.settings_service_same_terms()}
        hint={m.settings_service_same_terms_hint()}
        value={shared}
        onChange={(checked) => {
          setShared(checked);
          if (checked) fields.set("terms.five-step", terms["seven-step"]);
        }}
      />
      {shared ? (
        <FlowTerms {...fields} flow="seven-step" shared />
      ) : (
        flows.map((flow) => <FlowTerms key={flow} {...fields} flow={flow} />)
      )}
      <SameDaySwitch {...fields} />
      <WeightFields {...fields} />
    </div>
  );
}

function FlowTerms({
  flow,
  shared,
  values,
  field,
  set,
}: Fields<NewService> & { flow: Flow; shared?: boolean }): ReactNode {
  const term = (key: keyof Terms): Bound<number> => ({
    ...field(`terms.${flow}.${key}`),
    onChange: (value) => {
      for (const each of shared ? flows : [flow]) set(`terms.${each}.${key}`, value);
    },
  });

  return (
    <fieldset className="grid grid-cols-2 gap-3">
      <legend className={shared ? "sr-only" : "mb-1.5 text-muted text-xs"}>
        {shared ? m.settings_flow_both() : flowLabels[flow]()}
      </legend>
      <FilsField {...term("priceFils")} label={m.price_in_aed()} />
      <NumberField {...term("turnaroundDays")} label={m.settings_service_turnaround()} />
      {/* The other flow's problems are the same ones, and are not said twice. */}
      {shared &&
        Object.keys(values.terms[flow]).map((key) => (
          <input key={key} type="hidden" name={`terms.five-step.${key}`} />
        ))}
    </fieldset>
  );
}

/** Only for a laundry with same-day service, and a service that is quick enough for it. */
function SameDaySwitch({ values, field }: Fields<NewService>): ReactNode {
  const isOffered = Boolean(useQuery(settingsQuery).data?.sameDay);
  const isQuick = flows.some((flow) => allowsSameDay({ ...values, sameDay: true }, flow));
  if (!isOffered || !isQuick) return null;
  return (
    <Switch {...field("sameDay")} label={m.same_day_service_allow()} hint={m.same_day_service_allow_hint()} />
  );
}

function WeightFields({ values: { byWeight }, field, set }: Fields<NewService>): ReactNode {
  return (
    <>
      <Switch
        label={m.settings_service_by_weight()}
        hint={m.settings_service_by_weight_hint()}
        value={byWeight !== null}
        onChange={(checked) => set("byWeight", checked ? { includedKg: 6, perKgFils: unreadable } : null)}
      />
      {byWeight && (
        <div className="grid grid-cols-2 gap-3">
          <NumberField {...field("byWeight.includedKg")} label={m.settings_service_included_kg()} />
          <FilsField {...field("byWeight.perKgFils")} label={m.settings_service_per_kg()} />
        </div>
      )}
    </>
  );
}
