import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isCovered } from "@hamper/domain/pricing/quote";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { isRefusal } from "../../../../api.ts";
import { Dialog, DialogActions } from "../../../dialog.tsx";
import { AmountField } from "../../../form/amount-field.tsx";
import { TextField } from "../../../form/fields.tsx";
import { Form, SubmitButton } from "../../../form/form.tsx";
import { useForm } from "../../../form/use-form.ts";
import { Loaded } from "../../../states.tsx";
import { toast } from "../../../toast.tsx";
import { AddedServicesField } from "../../added-services-field.tsx";
import { orderQuery } from "../../queries.ts";
import { useOrderAction } from "../use-order-action.ts";
import { AddItem } from "./add-item.tsx";
import { ItemRow } from "./item-row.tsx";
import { RunningTotal } from "./running-total.tsx";
import { itemisationOf, openingSheet, type Row, rowFor, sheetSchema, withQuestions } from "./sheet.ts";
import { worksheetQuery } from "./worksheet-query.ts";

type Props = {
  order: OrderView;
  onClose: () => void;
  /** Saving also marks the order ready. */
  thenReady?: boolean;
};

export function ItemiseDialog(props: Props): ReactNode {
  const { order, onClose } = props;
  return (
    <Dialog
      wide
      title={m.itemise_title({ reference: order.ref_no })}
      description={m.itemise_hint()}
      onClose={onClose}
    >
      <Loaded query={useQuery(worksheetQuery(order.id))}>
        {(worksheet) => <ItemiseForm {...props} worksheet={worksheet} />}
      </Loaded>
    </Dialog>
  );
}

function ItemiseForm({
  order: { id },
  thenReady,
  onClose,
  worksheet,
}: Props & { worksheet: Worksheet }): ReactNode {
  const queryClient = useQueryClient();
  const { mutateAsync: act } = useOrderAction();
  const version = useRef(worksheet.version);
  const form = useForm({
    initial: openingSheet(worksheet),
    schema: sheetSchema,
    toRequest: (values) => withQuestions(values, worksheet),
    onSubmit: save,
  });
  const sheet = withQuestions(form.values, worksheet);
  const quote = worksheet.priced.quote && { ...worksheet.priced.quote, added: sheet.addedServices };
  const [focused, setFocused] = useState(sheet.rows[0]?.key);

  function add(rate: Row["rate"]): void {
    const row = rowFor(randomId(), rate);
    form.set("rows", [...sheet.rows, row]);
    setFocused(row.key);
  }

  async function save(): Promise<void> {
    try {
      const order = { id, version: version.current };
      const billed = await act({ order, action: { action: "itemise", ...itemisationOf(sheet) } });
      version.current = billed.version;
      if (thenReady) await act({ order: billed, action: { action: "mark_ready" } });
      toast.success(
        m.itemise_saved({ reference: billed.ref_no, amount: formatAed(toFils(billed.total_amount)) }),
      );
      onClose();
    } catch (error) {
      // The form says that a colleague was first, and a second try then goes through.
      if (isRefusal(error, "stale_version"))
        version.current = (await queryClient.fetchQuery(orderQuery(id))).version;
      throw error;
    }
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
            key={row.key}
            fields={form.within(`rows.${index}`)}
            focused={row.key === focused}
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
        <RunningTotal sheet={sheet} quote={quote} worksheet={worksheet} />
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
