import { maxCategoryLength } from "@hamper/domain/billing/price-list";
import { line, required } from "@hamper/domain/input/fields";
import { type Category, renameCategory } from "@hamper/domain/price-grid/categories";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { usePricesSearch } from "./prices-search.ts";
import type { Edits } from "./use-edits.ts";

type Props = { old: Category; rows: PriceRow[]; edits: Edits; onClose: () => void };

const Names = v.object({ category: required(line(maxCategoryLength)), categoryAr: line(maxCategoryLength) });

export function RenameDialog({ old, rows, edits, onClose }: Props): ReactNode {
  const [{ category }, change] = usePricesSearch();
  const form = useForm({
    draft: `category:${old.category}`,
    initial: { category: old.category, categoryAr: old.categoryAr },
    schema: Names,
    async onSubmit(_, { parsed }) {
      edits.edit(renameCategory(rows, old.category, parsed));
      if (category === old.category) change({ category: undefined });
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={m.grid_rename_title()}
      description={m.grid_rename_about()}
      submitLabel={m.grid_rename()}
      onClose={onClose}
    >
      <TextField {...form.field("category")} label={m.grid_category()} />
      <TextField {...form.field("categoryAr")} label={m.grid_category_ar()} dir="rtl" lang="ar" />
    </FormDialog>
  );
}
