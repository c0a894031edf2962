import { type Flow, flows } from "@hamper/domain/catalogue/flow";
import type { NewService } from "@hamper/domain/catalogue/service";
import { m } from "@hamper/messages";
import { deepEqual } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { FilsField, NumberField, unreadable } from "../../../components/form/number-fields.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import type { Draft } from "../../../components/settings/use-draft.ts";
import { flowLabels } from "./flow-labels.ts";

type Terms = NewService["terms"][Flow];

/** What a service costs and how long it takes. */
export function TermsFields(draft: Draft<NewService>): ReactNode {
  const { terms } = draft.values;
  const [shared, setShared] = useState(deepEqual(terms["seven-step"], terms["five-step"]));
  const editBoth = (both: Terms): void => draft.edit({ terms: { "seven-step": both, "five-step": both } });

  return (
    <div className="grid gap-4 border-t pt-4">
      <Switch
        label={m.settings_service_same_terms()}
        hint={m.settings_service_same_terms_hint()}
        checked={shared}
        onCheckedChange={(checked) => {
          setShared(checked);
          if (checked) editBoth(terms["seven-step"]);
        }}
      />
      {shared ? (
        <FlowTerms flow="seven-step" shared terms={terms["seven-step"]} onChange={editBoth} />
      ) : (
        flows.map((flow) => (
          <FlowTerms
            key={flow}
            flow={flow}
            terms={terms[flow]}
            onChange={(own) => draft.edit({ terms: { ...terms, [flow]: own } })}
          />
        ))
      )}
      <WeightFields {...draft} />
    </div>
  );
}

type FlowTermsProps = { flow: Flow; shared?: boolean; terms: Terms; onChange: (terms: Terms) => void };

function FlowTerms({ flow, shared, terms, onChange }: FlowTermsProps): ReactNode {
  return (
    <fieldset className="grid grid-cols-2 gap-3">
      <legend className={shared ? "sr-only" : "mb-1.5 text-muted text-xs"}>
        {shared ? m.settings_flow_both() : flowLabels[flow]()}
      </legend>
      <FilsField
        name={`terms.${flow}.priceFils`}
        label={m.price_in_aed()}
        value={terms.priceFils}
        onChange={(priceFils) => onChange({ ...terms, priceFils })}
      />
      <NumberField
        name={`terms.${flow}.turnaroundDays`}
        label={m.settings_service_turnaround()}
        value={terms.turnaroundDays}
        onChange={(turnaroundDays) => onChange({ ...terms, turnaroundDays })}
      />
      {/* The other flow's problems are the same ones, and are not said twice. */}
      {shared &&
        Object.keys(terms).map((key) => <input key={key} type="hidden" name={`terms.five-step.${key}`} />)}
    </fieldset>
  );
}

function WeightFields({ values: { byWeight }, edit }: Draft<NewService>): ReactNode {
  return (
    <>
      <Switch
        label={m.settings_service_by_weight()}
        hint={m.settings_service_by_weight_hint()}
        checked={byWeight !== null}
        onCheckedChange={(checked) =>
          edit({ byWeight: checked ? { includedKg: 6, perKgFils: unreadable } : null })
        }
      />
      {byWeight && (
        <div className="grid grid-cols-2 gap-3">
          <NumberField
            name="byWeight.includedKg"
            label={m.settings_service_included_kg()}
            value={byWeight.includedKg}
            onChange={(includedKg) => edit({ byWeight: { ...byWeight, includedKg } })}
          />
          <FilsField
            name="byWeight.perKgFils"
            label={m.settings_service_per_kg()}
            value={byWeight.perKgFils}
            onChange={(perKgFils) => edit({ byWeight: { ...byWeight, perKgFils } })}
          />
        </div>
      )}
    </>
  );
}
