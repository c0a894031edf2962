import { drawingOf } from "@hamper/domain/billing/drawing-of";
import { maxQuantity } from "@hamper/domain/billing/itemisation";
import { describeRate } from "@hamper/domain/billing/line-view";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { countedAt } from "@hamper/domain/orders/booking-count";
import { quantityLabels, unitLabels } from "@hamper/domain/pricing/unit-labels";
import { m } from "@hamper/messages";
import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Drawing } from "../components/drawing.tsx";

type Props = {
  price: PublicPrice;
  /** It stands among the garments of other services. */
  namesService: boolean;
  typed: string;
  quantity: number;
  invalid: boolean;
  onType: (text: string) => void;
  /** Shown beneath the row. */
  children?: ReactNode;
};

export function PriceRow(props: Props): ReactNode {
  const { price, namesService, typed, quantity, invalid, onType, children } = props;
  const { unit, takesFraction } = price;
  const name = describeRate(countedAt(price, quantity));
  return (
    <li className="count-row" tabIndex={-1} data-counted={quantity > 0}>
      <Drawing name={drawingOf(price)} />
      <p>
        <bdi>{price.name}</bdi>
        <small>{price.priceInfo}</small>
        {namesService && <small>{price.serviceName}</small>}
      </p>
      <div className="count-stepper" data-measured={takesFraction}>
        {!takesFraction && (
          <Button
            look="quiet"
            aria-label={m.itemise_one_fewer({ name })}
            aria-disabled={typed === ""}
            onClick={() => onType(quantity > 1 ? String(quantity - 1) : "")}
          >
            <Minus />
          </Button>
        )}
        <div className="field-box">
          <input
            aria-label={quantityLabels[unit]({ name })}
            aria-invalid={invalid}
            inputMode={takesFraction ? "decimal" : "numeric"}
            autoComplete="off"
            placeholder="0"
            value={typed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => onType(target.value)}
          />
        </div>
        {takesFraction ? (
          <span className="muted">{unitLabels[unit]()}</span>
        ) : (
          <Button
            look="tinted"
            aria-label={m.itemise_one_more({ name })}
            onClick={() => onType(String(Math.min(quantity + 1, maxQuantity)))}
          >
            <Plus />
          </Button>
        )}
      </div>
      {children}
    </li>
  );
}
