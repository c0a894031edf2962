import { describeRate } from "@hamper/domain/billing/line-view";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed } from "@hamper/domain/money/fils";
import { itemPriceFils } from "@hamper/domain/pricing/item";
import { units } from "@hamper/domain/pricing/unit";
import { quantityLabels, unitLabels } from "@hamper/domain/pricing/unit-labels";
import { isMeasured } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import { Minus, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../button.tsx";
import type { Fields } from "../../../form/binding.ts";
import { SelectField, TextField } from "../../../form/fields.tsx";
import { describePrice } from "../../../tiles/describe-price.ts";
import { asOneOff, itemOf, measureOf, quantityOf, type Row } from "./rows.ts";

type Props = {
  row: Row;
  field: Fields<Row>["field"];
  covered: boolean;
  onStep: (change: number) => void;
  onRemove: () => void;
  onReplace: (row: Row) => void;
};

const cell = { hideLabel: true, autoComplete: "off" };
const button = { variant: "secondary", size: "lg", className: "touch-manipulation" } as const;

export function ItemRow({ row, field, covered, onStep, onRemove, onReplace }: Props): ReactNode {
  const { rate } = row;
  const item = itemOf(row);
  const name = rate ? describeRate(rate) : row.name || m.itemise_other();
  const measure = measureOf(row);
  const unit = measure.byWeight ? "kg" : (measure.unit ?? "piece");
  const measured = isMeasured(measure);
  // It goes beneath the whole line, since the field is too narrow for a sentence.
  const { error } = field("measure");

  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 gap-y-1.5 py-2.5 [&_.control]:min-h-11 md:[&_.control]:min-h-10">
      {rate ? (
        <p className="wrap-anywhere">
          <bdi className="font-medium">{nameIn(rate)}</bdi>{" "}
          <span className="inline-block text-muted text-xs">
            {rate.service && `${nameIn(rate.service)} · `}
            <span className="whitespace-nowrap">{describePrice(rate)}</span>
          </span>
        </p>
      ) : (
        <OneOffFields field={field} />
      )}
      <bdi className="justify-self-end self-center tabular-nums">
        {item &&
          (covered ? (
            <span className="text-muted text-xs">{m.bill_in_quote()}</span>
          ) : (
            formatAed(itemPriceFils(item))
          ))}
      </bdi>
      <TextField
        {...cell}
        {...field("note")}
        label={m.itemise_note_on({ name })}
        placeholder={m.itemise_note()}
        className="[&>input]:text-ellipsis max-sm:[&>input]:px-2 max-sm:[&>input]:placeholder:text-sm"
      />
      <div className="flex items-center gap-1">
        {measured || row.outdated || quantityOf(row) <= 1 ? (
          <IconButton {...button} icon={Trash2} label={m.remove_named({ name })} onClick={onRemove} />
        ) : (
          <IconButton
            {...button}
            icon={Minus}
            label={m.itemise_one_fewer({ name })}
            onClick={() => onStep(-1)}
          />
        )}
        <TextField
          {...cell}
          {...field("measure")}
          label={quantityLabels[unit]({ name })}
          placeholder="0"
          inputMode={measured ? "decimal" : "numeric"}
          onFocus={({ target }) => target.select()}
          className="w-16 [&>input]:px-1 [&>input]:text-center! [&>p]:sr-only"
        />
        {measured ? (
          <span className="w-11 text-center text-muted md:w-10">{unitLabels[unit]()}</span>
        ) : (
          <IconButton
            {...button}
            icon={Plus}
            label={m.itemise_one_more({ name })}
            onClick={() => onStep(1)}
          />
        )}
      </div>
      {rate && row.outdated && (
        <div className="col-span-full flex items-center gap-2 rounded-sm bg-warning-soft px-3 py-2 text-warning text-xs">
          <p role="alert" className="flex-1">
            {m.itemise_outdated()}
          </p>
          {!rate.byWeight && (
            <Button onClick={() => onReplace(asOneOff(row, rate))}>{m.itemise_keep_as_other()}</Button>
          )}
        </div>
      )}
      {error && !row.outdated && (
        <p aria-hidden className="col-span-full text-end text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}

function OneOffFields({ field }: Pick<Props, "field">): ReactNode {
  return (
    <>
      <TextField
        {...cell}
        {...field("name")}
        label={m.itemise_other_name()}
        placeholder={m.itemise_other_name()}
        className="col-span-full"
      />
      <div className="grid grid-cols-2 gap-2">
        <TextField
          {...cell}
          {...field("price")}
          label={m.price_in_aed()}
          placeholder={m.price_in_aed()}
          inputMode="decimal"
        />
        <SelectField
          hideLabel
          {...field("unit")}
          label={m.itemise_unit()}
          options={units.map((unit) => ({ value: unit, label: unitLabels[unit]() }))}
        />
      </div>
    </>
  );
}
