import { type PriceLists, ratesFor } from "@hamper/domain/billing/rates";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isCustomerCount } from "@hamper/domain/pricing/customer-count";
import type { Rate } from "@hamper/domain/pricing/item";
import { sumOfLines } from "@hamper/domain/pricing/totals";
import { tilesOf, type Uses } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { Button } from "../../../button.tsx";
import { DialogActions } from "../../../dialog.tsx";
import { AmountField } from "../../../form/amount-field.tsx";
import { TextField } from "../../../form/fields.tsx";
import { Form, SubmitButton } from "../../../form/form.tsx";
import { useForm } from "../../../form/use-form.ts";
import { TilePicker } from "../../../tiles/tile-picker.tsx";
import { refreshPriceLists } from "../../../tiles/with-price-lists.tsx";
import { useIsMobile } from "../../../use-is-mobile.ts";
import { AddedServicesField } from "../../added-services-field.tsx";
import { offerOrderUndo } from "../../take-back.ts";
import { useOrderAction } from "../use-order-action.ts";
import { CountedLines, type Picked } from "./counted-lines.tsx";
import { countsOf, withPick } from "./counting.ts";
import { rowFor } from "./rows.ts";
import { RunningTotal } from "./running-total.tsx";
import { billOf, currentSheet, itemisationOf, quoteOf, savedSheet, sheetSchema } from "./sheet.ts";

type Props = {
  order: OrderView;
  worksheet: Worksheet;
  lists: PriceLists;
  uses: Uses;
  thenReady?: boolean;
  onClose: () => void;
};

export function ItemiseForm({
  order,
  worksheet: { priced, ...rest },
  lists,
  uses,
  thenReady,
  onClose,
}: Props): ReactNode {
  const { services, items } = priced;
  const { rates, tiles } = useMemo(() => {
    const rates = ratesFor({ services, items, flow: order.flow }, lists);
    return {
      rates,
      tiles: tilesOf(
        rates,
        lists,
        uses,
        services.map(({ id }) => id),
      ),
    };
  }, [services, items, order.flow, lists, uses]);
  const worksheet = { ...rest, priced, rates };

  const queryClient = useQueryClient();
  const { mutateAsync: act } = useOrderAction();
  const form = useForm({
    draft: `count:${order.id}`,
    initial: savedSheet(worksheet, tiles),
    live: true,
    schema: (values) => sheetSchema(currentSheet(values, worksheet)),
    toRequest: (values) => currentSheet(values, worksheet),
    onSubmit: save,
  });
  const sheet = currentSheet(form.values, worksheet);
  const searchRef = useRef<HTMLInputElement>(null);
  const lines = useRef<HTMLDivElement>(null);
  const isMobile = useIsMobile();
  const [picked, setPicked] = useState<Picked>();

  function pick(rate: Rate, change: number | undefined): void {
    if (form.saving) return;
    const { rows, place } = withPick(sheet.rows, rate, change);
    form.set("rows", rows);
    setPicked({ place, asks: change === undefined ? "measure" : undefined });
  }

  function addOther({ name, count }: { name: string; count: string }): void {
    if (form.saving) return;
    form.set("rows", [...sheet.rows, { ...rowFor(), name, measure: count || "1" }]);
    setPicked({ place: sheet.rows.length, asks: name ? "price" : "name" });
  }

  /** If a colleague's lines or a new rate have not reached this sheet, its total is refused, and it shows the new one. */
  async function save(_: unknown, { key }: { key: string }): Promise<void> {
    const { items, discount } = itemisationOf(form.was);
    const expectedTotalFils = sumOfLines(billOf(sheet, worksheet));
    const billed = await act({
      order,
      action: { action: "itemise", ...itemisationOf(sheet), was: { items, discount }, expectedTotalFils },
      key,
    }).catch(async (error) => {
      await refreshPriceLists(queryClient, error);
      throw error;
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
  // On a phone the lines are out of sight, and a count would be added to the customer's unawares.
  const customerCount = (
    <p className="rounded-sm bg-info-soft px-3 py-2 text-info">{m.itemise_customer_count()}</p>
  );
  // A question that comes up while counting goes below the lines, so that they stay where they are.
  const asksFirst = priced.quote?.added?.some(({ onTop }) => onTop === null);

  return (
    <Form form={form}>
      {isCustomerCount(items) && isMobile && customerCount}
      <div className="grid gap-4 md:h-[clamp(20rem,84dvh-9.5rem,40rem)] md:grid-cols-[minmax(0,1fr)_19rem] md:grid-rows-1 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <TilePicker
          className="max-md:h-[26rem]"
          searchRef={searchRef}
          tiles={tiles}
          counts={countsOf(sheet.rows)}
          onPick={pick}
          onOther={addOther}
        />
        <div
          ref={lines}
          className="relative flex min-w-0 flex-col gap-3 max-md:border-t max-md:pt-2 max-md:**:scroll-mb-32 md:-my-1 md:-me-1 md:overflow-y-auto md:border-s md:py-1 md:ps-4 md:pe-1"
        >
          {isCustomerCount(items) && !isMobile && customerCount}
          {asksFirst && questions}
          <CountedLines
            form={form}
            rows={sheet.rows}
            quote={quoteOf(sheet, worksheet)}
            picked={picked}
            searchRef={searchRef}
          />
          {!asksFirst && questions}
          <div className="mt-auto grid grid-cols-[7.5rem_1fr] gap-3">
            <AmountField {...form.field("discount")} label={m.itemise_discount()} />
            <TextField {...form.field("reason")} label={m.itemise_discount_reason()} />
          </div>
        </div>
      </div>
      <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-center justify-end gap-x-2 gap-y-2 border-t bg-surface px-5 py-3">
        <RunningTotal sheet={sheet} worksheet={worksheet} source={order.source} />
        <Button
          variant="ghost"
          icon={ListChecks}
          className="-ms-3 me-auto md:hidden"
          onClick={() => lines.current?.scrollIntoView()}
        >
          {m.itemise_review()}
        </Button>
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
