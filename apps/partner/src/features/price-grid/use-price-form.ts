import { PriceList, type PriceListItem } from "@hamper/domain/billing/price-list";
import { entriesOf } from "@hamper/domain/price-grid/entries-of";
import { type PriceRow, rowsOf } from "@hamper/domain/price-grid/price-row";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { useState } from "react";
import * as v from "valibot";
import { type FormState, useForm } from "../../components/form/use-form.ts";
import { savePriceList } from "../../components/settings/queries.ts";
import { toast } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";

export type PriceForm = FormState<{ rows: PriceRow[] }>;

const Request = v.object({ priceList: PriceList });

/** The saved list as rows, with the edits laid over it. What others save is merged in as it arrives. */
export function usePriceForm(saved: PriceListItem[]): PriceForm {
  const [live, setLive] = useState<{ of?: PriceListItem[]; rows: PriceRow[] }>(() => ({
    rows: rowsOf(saved),
  }));
  const form: PriceForm = useForm({
    draft: "price-grid",
    initial: { rows: live.rows },
    live: true,
    schema: Request,
    toRequest: ({ rows }) => ({ priceList: entriesOf(rows, saved) }),
    async onSubmit(_, { parsed: { priceList }, key }) {
      if (form.clashes.length > 0) throw new ApiError("field_clash", m.field_clash());
      if (!form.changes.rows) return toast.success(m.settings_saved());
      await savePriceList(priceList, saved, key);
      offerUndo(m.grid_saved(), (again) => savePriceList(saved, priceList, again), { subject: "price-list" });
    },
  });
  // On opening too, since a restored draft has its own ids for the rows.
  if (live.of !== saved) setLive({ of: saved, rows: rowsOf(saved, [...form.was.rows, ...form.values.rows]) });
  return form;
}
