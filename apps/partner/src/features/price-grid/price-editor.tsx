import type { PriceListItem } from "@hamper/domain/billing/price-list";
import type { Service } from "@hamper/domain/catalogue/service";
import { isSame } from "@hamper/domain/merging/same";
import { gridProblems } from "@hamper/domain/price-grid/row-problems";
import type { ReactNode } from "react";
import { gridColumns } from "./grid-columns.ts";
import { PriceSheet } from "./price-sheet.tsx";
import { useEdits } from "./use-edits.ts";
import { usePriceForm } from "./use-price-form.ts";

type Props = { services: Service[]; priceList: PriceListItem[] };

/** Holds the edits. It stands above the sheet so that moving about never has to compare two whole lists. */
export function PriceEditor({ services, priceList }: Props): ReactNode {
  const form = usePriceForm(priceList);
  const { rows } = form.values;
  const edits = useEdits(rows, (edited) => form.set("rows", edited));
  const savedRows = new Map(form.was.rows.map((row) => [row.id, row]));
  const edited = rows.filter((row) => !isSame(row, savedRows.get(row.id)));
  return (
    <PriceSheet
      form={form}
      edits={edits}
      services={services}
      columns={gridColumns(services, rows)}
      savedRows={savedRows}
      problems={gridProblems(rows, edited, savedRows)}
    />
  );
}
