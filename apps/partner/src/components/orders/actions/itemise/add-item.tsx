import { describeRate } from "@hamper/domain/billing/line-view";
import { formatPrice } from "@hamper/domain/money/fils";
import type { Rate } from "@hamper/domain/pricing/item";
import { m } from "@hamper/messages";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../button.tsx";
import { SelectField } from "../../../form/fields.tsx";

type Props = { rates: Rate[]; onAdd: (rate: Rate | undefined) => void };

/** Choosing and adding are two steps, because typing a name in a closed select passes through other choices. */
export function AddItem({ rates, onAdd }: Props): ReactNode {
  const [id, setId] = useState("");
  const add = (): void => onAdd(rates.find((rate) => rate.id === id));
  return (
    <div className="flex gap-2">
      <SelectField
        hideLabel
        label={m.itemise_add_which()}
        className="flex-1 md:max-w-72"
        value={id}
        onChange={setId}
        options={[
          { value: "", label: m.itemise_other() },
          ...rates.map((rate) => ({
            value: rate.id,
            label: `${describeRate(rate)} · ${formatPrice(rate.priceFils)}`,
          })),
        ]}
      />
      <Button icon={Plus} onClick={add}>
        {m.itemise_add()}
      </Button>
    </div>
  );
}
