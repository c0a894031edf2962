import { formatAed } from "@hamper/domain/money/fils";
import { type Asker, shownAgreedAfterMove } from "@hamper/domain/orders/agreed-delivery";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { shownExpressPrices } from "@hamper/domain/pricing/express-prices";
import { windowText } from "@hamper/domain/scheduling/slot";
import { isExpress } from "@hamper/domain/scheduling/turnaround";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Radio } from "../../../components/form/choices.tsx";
import { AgreedSlot } from "../agreed-slot.tsx";
import type { SlotDraft } from "../fields/slot-fields.tsx";
import { totalLabel } from "../total-label.ts";

type ExpressChoice = { request: { askedBy?: Asker; express?: boolean }; fields: ReactNode };

/** Who asked and whether express stays, for an order that has it or could. Untouched, the price stays. */
export function useExpressChoice(order: OrderView, pickup: SlotDraft, delivery: SlotDraft): ExpressChoice {
  // A second move must not forget, unless told to, that the first was the laundry's.
  const usualAsker = order.agreed_delivery ? "laundry" : "customer";
  const [askedBy, setAskedBy] = useState<Asker>(usualAsker);
  const [chosen, setChosen] = useState<"with" | "without">();

  const dated = isRealDate(pickup.date) && isRealDate(delivery.date);
  const terms = { flow: order.flow, expressPercent: order.express_percent };
  if (!order.express && !(dated && isExpress(terms, pickup, delivery))) return { request: {}, fields: null };

  const offered = order.express || askedBy === "customer";
  const express = offered && (chosen ? chosen === "with" : order.express);
  const { withFils, withoutFils } = shownExpressPrices(order);
  const agreed = express && dated && shownAgreedAfterMove(order, delivery, askedBy);
  const asker = { name: "askedBy", value: askedBy, onChange: setAskedBy };
  const price = { name: "express", value: express ? "with" : "without", onChange: setChosen } as const;

  const fields = (
    <>
      <Choices legend={m.panel_asked_by()}>
        <Radio {...asker} option="customer" className={optionLook}>
          {m.panel_asked_by_customer()}
        </Radio>
        <Radio {...asker} option="laundry" className={optionLook}>
          {m.panel_asked_by_laundry()}
        </Radio>
      </Choices>
      {offered ? (
        <Choices legend={totalLabel(order)}>
          <Radio {...price} option="with" className={optionLook}>
            <Priced label={order.express ? m.panel_express_keep() : m.panel_express_add()} fils={withFils} />
          </Radio>
          <Radio {...price} option="without" className={optionLook}>
            <Priced
              label={order.express ? m.panel_express_drop() : m.panel_express_none()}
              fils={withoutFils}
            />
          </Radio>
        </Choices>
      ) : (
        <p className="text-muted">{m.panel_express_free({ amount: formatAed(withoutFils) })}</p>
      )}
      {agreed && (
        <Banner>
          <AgreedSlot date={agreed.date} time={windowText(agreed)} />
          <p>{m.panel_express_if_late({ amount: formatAed(withoutFils) })}</p>
        </Banner>
      )}
    </>
  );
  return { request: { askedBy, ...((chosen || askedBy !== usualAsker) && { express }) }, fields };
}

const optionLook =
  "flex min-h-11 cursor-pointer items-center gap-2.5 rounded-sm border px-3 py-1.5 hover:bg-canvas has-checked:border-brand-text";

function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-x-3">
      <legend className="mb-1.5 font-medium">{legend}</legend>
      {children}
    </fieldset>
  );
}

function Priced({ label, fils }: { label: string; fils: number }): ReactNode {
  return (
    <span className="grid">
      {label} <span className="font-medium tabular-nums">{formatAed(fils)}</span>
    </span>
  );
}
