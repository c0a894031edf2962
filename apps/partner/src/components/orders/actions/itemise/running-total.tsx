import { lineView } from "@hamper/domain/billing/line-view";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { formatList } from "@hamper/domain/language/format-list";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatAed } from "@hamper/domain/money/fils";
import { isInWords } from "@hamper/domain/orders/itemise";
import type { Source } from "@hamper/domain/orders/order";
import { isAdjustment } from "@hamper/domain/pricing/bill-line";
import { freeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { isCovered } from "@hamper/domain/pricing/quote";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { freeAboveOf } from "@hamper/domain/pricing/van-charges";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { billOf, itemsOf, quoteOf, type Sheet, uncountedServices } from "./sheet.ts";

type Props = { sheet: Sheet; worksheet: Worksheet; source: Source };

export function RunningTotal({ sheet, worksheet, source }: Props): ReactNode {
  const { allowedFils } = worksheet;
  const items = itemsOf(sheet);
  const quote = quoteOf(sheet, worksheet);
  const lines = billOf(sheet, worksheet);
  const { totalFils } = totalsOf(lines);
  const free = freeDeliveryNote(lines, freeAboveOf(worksheet.priced));
  // The old system's total is a typed line, and is for all of the order's services.
  const hasOldTotal = source === "carried_over" && items.some(({ id }) => !id);
  const hasEstimate = !isInWords({ source, services: worksheet.priced.services });
  const uncounted =
    items.length > 0 && !hasOldTotal
      ? uncountedServices(sheet, worksheet).filter((rate) => !isCovered(quote, rate))
      : [];
  const adjustments = lines
    .filter(({ kind }) => isAdjustment(kind))
    .map((line) => `${lineView(line).name} ${formatAed(line.amountFils ?? 0)}`);

  return (
    <div role="status" className="min-w-0 flex-1 basis-full md:basis-56">
      <p className="font-semibold text-lg tabular-nums">
        {m.itemise_total({ amount: formatAed(totalFils) })}
      </p>
      {adjustments.length > 0 && <p className="text-muted text-xs">{adjustments.join(" · ")}</p>}
      {free && <p className="text-muted text-xs">{free}</p>}
      {items.length === 0 && !quote?.accepted && hasEstimate && (
        <p className="text-muted text-xs">{m.itemise_estimate_stands()}</p>
      )}
      {uncounted.length > 0 && (
        <p className="font-medium text-warning text-xs">
          {m.itemise_uncounted({ services: formatList(uncounted.map((rate) => nameIn(rate))) })}
        </p>
      )}
      {allowedFils !== null && totalFils > allowedFils && (
        <p className="text-warning text-xs">{m.itemise_will_ask({ amount: formatAed(allowedFils) })}</p>
      )}
    </div>
  );
}
