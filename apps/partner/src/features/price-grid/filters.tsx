import { nameIn } from "@hamper/domain/language/name-in";
import { categoriesOf } from "@hamper/domain/price-grid/categories";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import { type ReactNode, useMemo } from "react";
import { SelectField } from "../../components/form/fields.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import type { GridColumn } from "./grid-columns.ts";
import { usePricesSearch } from "./prices-search.ts";

type Props = {
  rows: PriceRow[];
  columns: GridColumn[];
  /** The one column that a phone shows beside the names. */
  chosen: GridColumn | undefined;
  onChoose: (key: string) => void;
};

export function Filters({ rows, columns, chosen, onChoose }: Props): ReactNode {
  const [{ search, category = "" }, change] = usePricesSearch();
  const categories = useMemo(() => categoriesOf([...rows, { category, categoryAr: "" }]), [rows, category]);
  return (
    <>
      <div className="grow basis-full md:max-w-64 md:basis-40">
        <SearchBox
          placeholder={m.grid_search()}
          value={search}
          onSearch={(text) => change({ search: text })}
        />
      </div>
      <SelectField
        hideLabel
        label={m.grid_category()}
        className="grow basis-2/5 md:max-w-48 md:basis-36"
        value={category}
        onChange={(value) => change({ category: value || undefined })}
        options={[
          { value: "", label: m.grid_all_categories() },
          ...categories.map((one) => ({
            value: one.category,
            label: nameIn({ name: one.category, nameAr: one.categoryAr }),
          })),
        ]}
      />
      {chosen && (
        <SelectField
          hideLabel
          label={m.grid_column_shown()}
          className="grow basis-2/5"
          value={chosen.key}
          onChange={onChoose}
          options={columns.slice(1).map(({ key, label }) => ({ value: key, label }))}
        />
      )}
    </>
  );
}
