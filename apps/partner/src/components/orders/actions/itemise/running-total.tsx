import { lineView } from "@hamper/domain/billing/line-view";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { formatList } from "@hamper/domain/language/format-list";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed } from "@hamper/domain/money/fils";
import { isAdjustment } from "@hamper/domain/pricing/bill-line";
import { priceBill } from "@hamper/domain/pricing/price-bill";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { discountFilsOf, itemOf, type Sheet, uncountedServices } from "./sheet.ts";

/** The bill as the server will price it, by the same rules. */
export function RunningTotal({ sheet, worksheet }: { sheet: Sheet; worksheet: Worksheet }): ReactNode {
  const { askAboveFils, priced } = worksheet;
  const items = sheet.rows.flatMap((row) => itemOf(row) ?? []);
  const lines = priceBill({
    ...priced,
    items,
    discount: { amountFils: discountFilsOf(sheet), reason: "" },
    billed: true,
  });
  const { totalFils } = totalsOf(lines);
  const uncounted = items.length > 0 && !priced.quote?.accepted ? uncountedServices(sheet, worksheet) : [];
  const adjustments = lines
    .filter(({ kind }) => isAdjustment(kind))
    .map((line) => `${lineView(line).name} ${formatAed(line.amountFils ?? 0)}`);

  return (
    <div role="status" className="min-w-0 flex-1 basis-56">
      <p className="font-semibold text-lg tabular-nums">
        {m.itemise_total({ amount: formatAed(totalFils) })}
      </p>
      {adjustments.length > 0 && <p className="text-muted text-xs">{adjustments.join(" · ")}</p>}
      {items.length === 0 && !priced.quote?.accepted && (
        <p className="text-muted text-xs">{m.itemise_estimate_stands()}</p>
      )}
      {uncounted.length > 0 && (
        <p className="font-medium text-warning text-xs">
          {m.itemise_uncounted({ services: formatList(uncounted.map((rate) => nameIn(rate))) })}
        </p>
      )}
      {askAboveFils !== null && totalFils > askAboveFils && (
        <p className="text-warning text-xs">{m.itemise_will_ask({ amount: formatAed(askAboveFils) })}</p>
      )}
    </div>
  );
}
