import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isCovered } from "@hamper/domain/pricing/quote";
import { sumOfLines } from "@hamper/domain/pricing/totals";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Dialog, DialogActions } from "../../../dialog.tsx";
import { AmountField } from "../../../form/amount-field.tsx";
import { TextField } from "../../../form/fields.tsx";
import { Form, SubmitButton } from "../../../form/form.tsx";
import { useForm } from "../../../form/use-form.ts";
import { Loaded } from "../../../states.tsx";
import { AddedServicesField } from "../../added-services-field.tsx";
import { offerOrderUndo } from "../../take-back.ts";
import { useOrderAction } from "../use-order-action.ts";
import { AddItem } from "./add-item.tsx";
import { ItemRow } from "./item-row.tsx";
import { RunningTotal } from "./running-total.tsx";
import {
  billOf,
  currentSheet,
  itemisationOf,
  quoteOf,
  type Row,
  rowFor,
  savedSheet,
  sheetSchema,
} from "./sheet.ts";
import { worksheetQuery } from "./worksheet-query.ts";

type Props = {
  order: OrderView;
  onClose: () => void;
  /** Saving also marks the order ready. */
  thenReady?: boolean;
};

export function ItemiseDialog(props: Props): ReactNode {
  const { order, onClose } = props;
  const query = useQuery(worksheetQuery(order.id));
  return (
    <Dialog
      wide
      title={m.itemise_title({ reference: order.ref_no })}
      description={m.itemise_hint()}
      onClose={onClose}
    >
      <Loaded query={query}>{(worksheet) => <ItemiseForm {...props} worksheet={worksheet} />}</Loaded>
    </Dialog>
  );
}

function ItemiseForm({ order, thenReady, onClose, worksheet }: Props & { worksheet: Worksheet }): ReactNode {
  const { mutateAsync: act } = useOrderAction();
  const form = useForm({
    draft: `itemise:${order.id}`,
    initial: savedSheet(worksheet),
    live: true,
    schema: (values) => sheetSchema(currentSheet(values, worksheet)),
    toRequest: (values) => currentSheet(values, worksheet),
    onSubmit: save,
  });
  const sheet = currentSheet(form.values, worksheet);
  const quote = quoteOf(sheet, worksheet);
  const [focused, setFocused] = useState(0);

  function add(rate: Row["rate"]): void {
    form.set("rows", [...sheet.rows, rowFor(rate)]);
    setFocused(sheet.rows.length);
  }

  /** If a colleague's lines or a new rate have not reached this sheet, its total is refused, and it shows the new one. */
  async function save(_: unknown, { key }: { key: string }): Promise<void> {
    const { items, discount } = itemisationOf(form.was);
    const expectedTotalFils = sumOfLines(billOf(sheet, worksheet));
    const billed = await act({
      order,
      action: { action: "itemise", ...itemisationOf(sheet), was: { items, discount }, expectedTotalFils },
      key,
    });
    const saved = thenReady
      ? await act({ order: billed, action: { action: "mark_ready" }, key: `${key}-ready` })
      : billed;
    offerOrderUndo(
      m.itemise_saved({ reference: billed.ref_no, amount: formatAed(toFils(billed.total_amount)) }),
      saved,
    );
    onClose();
  }

  const questions = (
    <AddedServicesField
      {...form.field("addedServices")}
      added={sheet.addedServices}
      nameOf={(id) => serviceName(id, worksheet)}
    />
  );
  // A question that comes up while counting goes below the lines, so that they stay where they are.
  const asksFirst = worksheet.priced.quote?.added?.some(({ onTop }) => onTop === null);

  return (
    <Form form={form}>
      {asksFirst && questions}
      <fieldset
        aria-label={m.itemise_items()}
        className="min-w-0 divide-y border-y **:scroll-mb-32 empty:hidden"
        onKeyDown={moveByArrows}
      >
        {sheet.rows.map((row, index) => (
          <ItemRow
            key={index}
            row={row}
            field={form.within(`rows.${index}`).field}
            focused={index === focused}
            covered={isCovered(quote, row.rate ?? { id: "" })}
            onRemove={() => form.set("rows", sheet.rows.toSpliced(index, 1))}
          />
        ))}
      </fieldset>
      <AddItem rates={worksheet.rates} onAdd={add} />
      {!asksFirst && questions}
      <div className="grid grid-cols-[8rem_1fr] gap-3">
        <AmountField {...form.field("discount")} label={m.itemise_discount()} />
        <TextField {...form.field("reason")} label={m.itemise_discount_reason()} />
      </div>
      <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-end justify-end gap-x-4 gap-y-2 border-t bg-surface px-5 py-3">
        <RunningTotal sheet={sheet} worksheet={worksheet} />
        <DialogActions>
          <SubmitButton>{thenReady ? m.action_mark_ready() : m.itemise_save()}</SubmitButton>
        </DialogActions>
      </div>
    </Form>
  );
}

function serviceName(id: string, { rates, priced }: Worksheet): string {
  const named = [...rates.map((rate) => rate.service ?? rate), ...priced.services].find(
    (one) => one.id === id,
  );
  return named ? nameIn(named) : m.itemise_other();
}

/** Up and down go from count to count, as in a spreadsheet. */
function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const counts = [...event.currentTarget.querySelectorAll<HTMLInputElement>("[name$='.measure']")];
  const here = counts.indexOf(event.target as HTMLInputElement);
  if (!step || here < 0) return;
  event.preventDefault();
  counts[here + step]?.focus();
}
