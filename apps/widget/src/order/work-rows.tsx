import { lineView } from "@hamper/domain/billing/line-view";
import { type Terms, workLines } from "@hamper/domain/pricing/price-bill";
import type { ReactNode } from "react";
import { LineRows } from "./line-rows.tsx";

/** An estimate's lines for what the customer counted, and for each service under which they counted nothing. */
export function WorkRows({ terms }: { terms: Terms }): ReactNode {
  return <LineRows lines={workLines(terms).map((line) => lineView(line))} />;
}
