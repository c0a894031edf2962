import { isFaster, type Speed, speeds } from "@hamper/domain/catalogue/speed";
import { formatAed } from "@hamper/domain/money/fils";
import { type Asker, shownAgreedAfterMove } from "@hamper/domain/orders/agreed-delivery";
import { isOnOffer, needsAsking } from "@hamper/domain/orders/choose-speed";
import { type Slots, shownIfLate } from "@hamper/domain/orders/if-late";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { askFor, shownSpeed, shownSpeedTerms } from "@hamper/domain/orders/shown-speed";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import { slotOf, windowText } from "@hamper/domain/scheduling/slot";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Radio } from "../../../components/form/choices.tsx";
import { AgreedSlot } from "../agreed-slot.tsx";
import type { SlotDraft } from "../fields/slot-fields.tsx";
import { totalLabel } from "../total-label.ts";

type SpeedChoice = { request: { askedBy?: Asker; express?: boolean; sameDay?: boolean }; fields: ReactNode };

/** Who asked and at what speed, for an order that has a surcharge or could. Untouched, the price stays. */
export function useSpeedChoice(order: OrderView, pickup: SlotDraft, delivery: SlotDraft): SpeedChoice {
  // A second move must not forget, unless told to, that the first was the laundry's.
  const usualAsker = order.agreed_delivery ? "laundry" : "customer";
  const [askedBy, setAskedBy] = useState<Asker>(usualAsker);
  const [chosen, setChosen] = useState<Speed>();

  const [current, terms] = [shownSpeed(order), shownSpeedTerms(order)];
  const dated = isRealDate(pickup.date) && isRealDate(delivery.date);
  const possible = speeds
    .filter(
      (speed) =>
        [current, "standard"].includes(speed) || (dated && isOnOffer(speed, terms, pickup, delivery)),
    )
    .toReversed();
  if (possible.length === 1) return { request: {}, fields: null };

  const offered = possible.filter((speed) => askedBy === "customer" || !needsAsking(speed, current, terms));
  const speed = chosen && offered.includes(chosen) ? chosen : current;
  const prices = shownSpeedPrices(order);
  const agreed = speed !== "standard" && dated && shownAgreedAfterMove(order, delivery, askedBy);
  const asker = { name: "askedBy", value: askedBy, onChange: setAskedBy };
  const free = possible.includes("same_day") ? m.same_day_panel_free : m.panel_express_free;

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
      {offered.length > 1 ? (
        <Choices legend={totalLabel(order)}>
          {offered.map((option) => (
            <Radio
              key={option}
              name="speed"
              value={speed}
              onChange={setChosen}
              option={option}
              className={optionLook}
            >
              <Priced label={labelOf(option, current)} fils={prices[option]} />
            </Radio>
          ))}
        </Choices>
      ) : (
        <p className="text-muted">{free({ amount: formatAed(prices.standard) })}</p>
      )}
      {agreed && (
        <Banner>
          <AgreedSlot {...agreed} time={windowText(agreed)} />
          <p>
            {ifLate(order, speed, {
              pickup,
              agreed,
              delivery: slotOf(delivery.date, delivery.time, delivery.evening),
            })}
          </p>
        </Banner>
      )}
    </>
  );
  return { request: { askedBy, ...((chosen || askedBy !== usualAsker) && askFor(speed)) }, fields };
}

function labelOf(option: Speed, current: Speed): string {
  if (option === "same_day") return option === current ? m.same_day_panel_keep() : m.same_day_panel_add();
  if (option === "standard") return current === "express" ? m.panel_express_drop() : m.panel_express_none();
  if (option === current) return m.panel_express_keep();
  return isFaster(option, current) ? m.panel_express_add() : m.same_day_panel_express();
}

function ifLate(order: OrderView, speed: Speed, slots: Slots): string {
  const { standardFils, express } = shownIfLate(order, speed, slots);
  const amount = formatAed(standardFils);
  if (speed === "express") return m.panel_express_if_late({ amount });
  if (!express) return m.same_day_panel_if_late({ amount });
  return m.same_day_panel_if_late_express({ amount, express: formatAed(express.totalFils) });
}

const optionLook =
  "flex min-h-11 cursor-pointer items-center gap-2.5 rounded-sm border px-3 py-1.5 hover:bg-canvas has-checked:border-brand-text";

function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-x-3 gap-y-2 has-[label:nth-of-type(3)]:grid-cols-1">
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
