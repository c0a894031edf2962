import type { Service } from "@hamper/domain/catalogue/service";
import { formatList } from "@hamper/domain/language/format-list";
import type { Category } from "@hamper/domain/price-grid/categories";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { type ReactNode, useId, useMemo, useState } from "react";
import { Form } from "../../components/form/form.tsx";
import { SaveBar } from "../../components/settings/save-bar.tsx";
import { useIsMobile } from "../../components/use-is-mobile.ts";
import { describeGridClash } from "./describe-grid-clash.ts";
import { Filters } from "./filters.tsx";
import type { RowMarks } from "./grid/grid-body.tsx";
import { PriceGrid } from "./grid/price-grid.tsx";
import { useCellEditing } from "./grid/use-cell-editing.ts";
import { useSheet } from "./grid/use-sheet.ts";
import type { GridColumn } from "./grid-columns.ts";
import { GridFoot } from "./grid-foot.tsx";
import { Notices } from "./notices.tsx";
import { usePricesSearch } from "./prices-search.ts";
import { RenameDialog } from "./rename-dialog.tsx";
import { StarterDialog } from "./starter-dialog.tsx";
import { Toolbar } from "./toolbar.tsx";
import type { Edits } from "./use-edits.ts";
import type { PriceForm } from "./use-price-form.ts";

type Props = RowMarks & { form: PriceForm; edits: Edits; services: Service[]; columns: GridColumn[] };

export function PriceSheet({ form, edits, services, columns, savedRows, problems }: Props): ReactNode {
  const { rows } = form.values;
  const [{ open }, change] = usePricesSearch();
  const [renaming, setRenaming] = useState<Category>();
  const [pasteNotice, setPasteNotice] = useState<string>();
  const footId = useId();

  // A phone shows the names and one other column.
  const [chosenKey, choose] = useState<string>();
  const chosen = useIsMobile()
    ? (columns.slice(1).find(({ key }) => key === chosenKey) ?? columns[1])
    : undefined;
  const inView = useMemo(
    () => columns.filter((column, place) => !chosen || place === 0 || column === chosen),
    [columns, chosen],
  );
  const sheet = useSheet(rows, inView, services, edits);
  const editor = useCellEditing(sheet, paste);

  function paste(text: string): void {
    try {
      const leftOut = sheet.paste(text);
      setPasteNotice(
        leftOut.length > 0 ? m.grid_paste_left_out({ names: formatList(leftOut.slice(0, 8)) }) : undefined,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setPasteNotice(error.message);
    }
  }

  function showProblem(): void {
    const [[rowId, cells] = []] = problems;
    const column = columns.find(({ key }) => cells?.[key]) ?? columns[0];
    if (!rowId || !column) return;
    if (!sheet.shown.some(({ id }) => id === rowId)) change({ search: undefined, category: undefined });
    if (column !== columns[0]) choose(column.key);
    sheet.selection.goTo(rowId, column.key);
  }

  const submittable = {
    ...form,
    submit: problems.size > 0 ? showProblem : form.submit,
    describe: describeGridClash(rows, columns),
    discard(): void {
      form.discard();
      edits.forget();
      setPasteNotice(undefined);
    },
  };
  return (
    <div data-wide className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <Filters rows={rows} columns={columns} chosen={chosen} onChoose={choose} />
        <Toolbar {...{ sheet, editor, rows, columns, edits }} onRename={setRenaming} />
      </div>
      <Form stays form={submittable} className="flex flex-col gap-3">
        <div className="card overflow-hidden">
          <PriceGrid
            {...{ sheet, editor, savedRows, problems }}
            describedBy={footId}
            onPaste={paste}
            onRename={setRenaming}
          />
          <GridFoot id={footId} sheet={sheet} rows={rows} problems={problems} />
        </div>
        <Notices
          {...{ rows, sheet, problems, pasteNotice }}
          onShowProblem={showProblem}
          onDismiss={() => setPasteNotice(undefined)}
        />
        <SaveBar unsaved={Boolean(form.changes.rows)} onDiscard={submittable.discard} />
      </Form>
      {renaming && (
        <RenameDialog {...{ rows, edits }} old={renaming} onClose={() => setRenaming(undefined)} />
      )}
      {open === "starter" && (
        <StarterDialog {...{ rows, edits, services }} onClose={() => change({ open: undefined })} />
      )}
    </div>
  );
}
