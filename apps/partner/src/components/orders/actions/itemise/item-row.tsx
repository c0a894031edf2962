import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, formatPrice } from "@hamper/domain/money/fils";
import { itemPriceFils } from "@hamper/domain/pricing/item";
import { m } from "@hamper/messages";
import { X } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { IconButton } from "../../../button.tsx";
import { TextField } from "../../../form/fields.tsx";
import { itemOf, type Row } from "./sheet.ts";

type Props = {
  name: string;
  row: Row;
  focused: boolean;
  onChange: (changes: Partial<Row>) => void;
  onRemove: () => void;
};

export function ItemRow({ name, row, focused, onChange, onRemove }: Props): ReactNode {
  const { rate } = row;
  const item = itemOf(row);
  const label = rate ? nameIn(rate) : m.itemise_other();
  const field = (key: "name" | "price" | "measure" | "note") =>
    ({
      name: `${name}.${key}`,
      hideLabel: true,
      autoComplete: "off",
      value: row[key],
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange({ [key]: target.value }),
    }) as const;

  return (
    <div className="grid grid-cols-[1fr_4.5rem_5.5rem] items-start gap-x-2 gap-y-1.5 py-1.5 md:grid-cols-[1fr_4.5rem_11rem_5.5rem]">
      {rate ? (
        <p className="wrap-anywhere pt-1.5">
          <bdi className={item && "font-medium"}>{label}</bdi>{" "}
          <span className="whitespace-nowrap text-muted text-xs">
            {rate.byWeight
              ? m.itemise_by_weight({ price: formatPrice(rate.priceFils), kg: rate.byWeight.includedKg })
              : formatPrice(rate.priceFils)}
          </span>
        </p>
      ) : (
        <>
          <div className="col-span-full flex gap-1">
            <TextField
              {...field("name")}
              label={m.itemise_other_name()}
              placeholder={m.itemise_other_name()}
              autoFocus={focused}
              className="flex-1"
            />
            <IconButton icon={X} label={m.remove_named({ name: row.name || label })} onClick={onRemove} />
          </div>
          <TextField
            {...field("price")}
            label={m.price_in_aed()}
            placeholder={m.price_in_aed()}
            inputMode="decimal"
          />
        </>
      )}
      <TextField
        {...field("measure")}
        label={rate?.byWeight ? m.itemise_kg_of({ name: label }) : m.itemise_count_of({ name: label })}
        placeholder={rate?.byWeight ? m.itemise_kg() : "0"}
        hint={rate?.byWeight && row.measure ? m.itemise_kg() : undefined}
        inputMode={rate?.byWeight ? "decimal" : "numeric"}
        autoFocus={focused && rate !== undefined}
        onFocus={({ target }) => target.select()}
        className="[&>input]:text-right [&>[aria-invalid=false]+p]:-mt-1 [&>[aria-invalid=false]+p]:text-end [&>[aria-invalid=true]+p]:w-36"
      />
      <div className="max-md:order-last max-md:col-span-full max-md:empty:hidden">
        {(row.measure || row.note) && (
          <TextField
            {...field("note")}
            label={m.itemise_note_on({ name: label })}
            placeholder={m.itemise_note()}
          />
        )}
      </div>
      <bdi className="pt-1.5 text-end tabular-nums">{item && formatAed(itemPriceFils(item))}</bdi>
    </div>
  );
}
