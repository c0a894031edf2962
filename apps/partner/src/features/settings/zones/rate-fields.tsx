import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { FilsField, OptionalFilsField } from "../../../components/form/number-fields.tsx";

type Props = { minimum: Bound<number>; fee: Bound<number>; freeAbove: Bound<number | null>; feeHint: string };

export function RateFields({ minimum, fee, freeAbove, feeHint }: Props): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <FilsField {...minimum} label={m.settings_minimum_order()} hint={m.zones_minimum_hint()} />
      <FilsField {...fee} label={m.settings_delivery_fee()} hint={feeHint} />
      <OptionalFilsField {...freeAbove} label={m.zones_free_above()} hint={m.zones_free_above_hint()} />
    </div>
  );
}
