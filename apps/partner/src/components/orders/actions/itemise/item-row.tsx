import { describeRate } from "@hamper/domain/billing/line-view";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, formatPrice } from "@hamper/domain/money/fils";
import { itemPriceFils } from "@hamper/domain/pricing/item";
import { m } from "@hamper/messages";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../button.tsx";
import type { Fields } from "../../../form/binding.ts";
import { TextField } from "../../../form/fields.tsx";
import { itemOf, type Row } from "./sheet.ts";

type Props = {
  row: Row;
  field: Fields<Row>["field"];
  focused: boolean;
  covered: boolean;
  onRemove: () => void;
};

const cell = { hideLabel: true, autoComplete: "off" };

export function ItemRow({ row, field, focused, covered, onRemove }: Props): ReactNode {
  const { rate } = row;
  const item = itemOf(row);
  const label = rate ? describeRate(rate) : m.itemise_other();

  return (
    <div className="grid grid-cols-[1fr_4.5rem_5.5rem] items-start gap-x-2 gap-y-1.5 py-1.5 md:grid-cols-[1fr_4.5rem_11rem_5.5rem]">
      {rate ? (
        <p className="wrap-anywhere pt-1.5">
          <bdi className={item && "font-medium"}>{nameIn(rate)}</bdi>{" "}
          <span className="whitespace-nowrap text-muted text-xs">
            {rate.byWeight
              ? m.itemise_by_weight({ price: formatPrice(rate.priceFils), kg: rate.byWeight.includedKg })
              : formatPrice(rate.priceFils)}
          </span>
          {rate.service && (
            <span className="text-muted text-xs max-md:block">
              <span className="max-md:hidden"> · </span>
              <bdi>{nameIn(rate.service)}</bdi>
            </span>
          )}
        </p>
      ) : (
        <>
          <div className="col-span-full flex gap-1">
            <TextField
              {...cell}
              {...field("name")}
              label={m.itemise_other_name()}
              placeholder={m.itemise_other_name()}
              autoFocus={focused}
              className="flex-1"
            />
            <IconButton icon={X} label={m.remove_named({ name: row.name || label })} onClick={onRemove} />
          </div>
          <TextField
            {...cell}
            {...field("price")}
            label={m.price_in_aed()}
            placeholder={m.price_in_aed()}
            inputMode="decimal"
          />
        </>
      )}
      <TextField
        {...cell}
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
            {...cell}
            {...field("note")}
            label={m.itemise_note_on({ name: label })}
            placeholder={m.itemise_note()}
          />
        )}
      </div>
      <bdi className="pt-1.5 text-end tabular-nums">
        {item &&
          (covered ? (
            <span className="text-muted text-xs">{m.bill_in_quote()}</span>
          ) : (
            formatAed(itemPriceFils(item))
          ))}
      </bdi>
    </div>
  );
}
