import { isExample, type PriceRow } from "@hamper/domain/price-grid/price-row";
import { isUnpriced } from "@hamper/domain/price-grid/row-problems";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { ListPlus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import type { RowMarks } from "./grid/grid-body.tsx";
import type { Sheet } from "./grid/use-sheet.ts";
import { usePricesSearch } from "./prices-search.ts";

type Props = Pick<RowMarks, "problems"> & {
  rows: PriceRow[];
  sheet: Sheet;
  pasteNotice: string | undefined;
  onShowProblem: () => void;
  onDismiss: () => void;
};

/** A list this short is taken to be only begun. */
const fewGarments = 20;

/** They stand below the grid, so that a cell never moves under the pointer when one appears. */
export function Notices({ rows, sheet, problems, pasteNotice, onShowProblem, onDismiss }: Props): ReactNode {
  const [, change] = usePricesSearch();
  const examples = useMemo(
    () => sumOf(rows, (row) => Object.keys(row.examples).filter((id) => isExample(row, id)).length),
    [rows],
  );
  const unpriced = rows.filter((row) => problems.has(row.id) && isUnpriced(row));
  const unreadable = problems.size - unpriced.length;
  const action = (label: string, onClick: () => void): ReactNode => (
    <Button size="sm" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {pasteNotice && (
        <Banner tone="warning" action={action(m.close(), onDismiss)}>
          {pasteNotice}
        </Banner>
      )}
      {unreadable > 0 && (
        <Banner tone="danger" action={action(m.grid_show_problem(), onShowProblem)}>
          {m.grid_problems({ count: unreadable })}
        </Banner>
      )}
      {unpriced.length > 0 && (
        <Banner action={action(m.grid_remove_unpriced(), () => sheet.remove(unpriced))}>
          {m.grid_unpriced({ count: unpriced.length })}
        </Banner>
      )}
      {examples > 0 && <Banner tone="warning">{m.grid_examples({ count: examples })}</Banner>}
      {rows.length < fewGarments && (
        <Banner
          tone="neutral"
          icon={ListPlus}
          action={action(m.grid_starter(), () => change({ open: "starter" }))}
        >
          {m.grid_starter_offer()}
        </Banner>
      )}
    </>
  );
}
