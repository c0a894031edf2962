import { formatNumber } from "@hamper/domain/language/format-number";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatFigure, formatPrice } from "@hamper/domain/money/fils";
import { nameOf, type PriceRow } from "@hamper/domain/price-grid/price-row";
import {
  type RaisedPrice,
  raisedPrices,
  roundingSteps,
  TypedPercent,
  withRaisedPrices,
} from "@hamper/domain/price-grid/raise-prices";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { SelectField, TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import type { GridColumn } from "./grid-columns.ts";
import type { Edits } from "./use-edits.ts";

type Props = {
  rows: PriceRow[];
  /** Only these are raised. */
  shown: PriceRow[];
  columns: GridColumn[];
  serviceId: string | undefined;
  edits: Edits;
  onClose: () => void;
};

const Choices = v.object({ percent: TypedPercent, serviceId: v.string(), step: v.string() });

export function RaiseDialog({ rows, shown, columns, serviceId = "", edits, onClose }: Props): ReactNode {
  const form = useForm({
    draft: null,
    initial: { percent: "", serviceId, step: "50" },
    schema: Choices,
    async onSubmit() {
      edits.edit(withRaisedPrices(rows, raised));
      onClose();
    },
  });
  const services = columns.flatMap(({ serviceId: value, label }) => (value ? { value, label } : []));
  const read = v.safeParse(Choices, form.values);
  const raised: RaisedPrice[] = read.success
    ? raisedPrices(shown, {
        serviceIds: read.output.serviceId ? [read.output.serviceId] : services.map(({ value }) => value),
        percent: read.output.percent,
        stepFils: Number(read.output.step),
      })
    : [];
  const steps = roundingSteps.map((step) => ({
    value: String(step),
    label: step === 1 ? m.grid_round_none() : m.grid_round_to({ step: formatPrice(step) }),
  }));
  return (
    <FormDialog
      form={form}
      title={m.grid_raise()}
      description={shown.length < rows.length ? m.grid_raise_shown({ count: shown.length }) : undefined}
      submitLabel={m.grid_raise_apply()}
      onClose={onClose}
    >
      <TextField
        {...form.field("percent")}
        label={m.grid_percent()}
        hint={m.grid_percent_hint()}
        dir="ltr"
        autoComplete="off"
      />
      <div className="grid gap-3 sm:grid-cols-2">
        <SelectField
          {...form.field("serviceId")}
          label={m.service()}
          options={[{ value: "", label: m.grid_every_service() }, ...services]}
        />
        <SelectField {...form.field("step")} label={m.grid_rounding()} options={steps} />
      </div>
      <div role="status">{read.success && <Examples raised={raised} services={services} />}</div>
    </FormDialog>
  );
}

/** The cheapest, a middling one and the dearest. */
function Examples({
  raised,
  services,
}: {
  raised: RaisedPrice[];
  services: { value: string; label: string }[];
}): ReactNode {
  const sorted = raised.toSorted((one, other) => one.fromFils - other.fromFils);
  const examples = new Set([0, sorted.length >> 1, -1].flatMap((at) => sorted.at(at) ?? []));
  const count = raised.filter(({ fromFils, toFils }) => fromFils !== toFils).length;
  return (
    <table className="w-full table-fixed tabular-nums">
      <caption className="caption-bottom pt-2 text-start text-muted text-xs">
        {m.grid_raise_count({ count: formatNumber(count), total: formatNumber(raised.length) })}
      </caption>
      <thead className="text-muted text-xs *:*:py-1 *:*:font-medium">
        <tr>
          <th className="text-start">{m.grid_for_example()}</th>
          <th className="w-16 text-end">{m.grid_before()}</th>
          <th className="w-16 text-end">{m.grid_after()}</th>
        </tr>
      </thead>
      <tbody>
        {[...examples].map(({ row, serviceId, fromFils, toFils }) => (
          <tr key={row.id + serviceId} className="border-t *:py-1.5">
            <td className="truncate">
              <bdi>{nameIn({ ...row, name: nameOf(row) })}</bdi>{" "}
              <bdi className="text-muted text-xs">
                {services.find(({ value }) => value === serviceId)?.label}
              </bdi>
            </td>
            <td className="text-end text-muted">{formatFigure(fromFils)}</td>
            <td className="text-end font-medium">{formatFigure(toFils)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
