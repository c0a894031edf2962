import type { SpeedRates } from "@hamper/domain/catalogue/speed";
import { handoverLabels } from "@hamper/domain/orders/handover";
import type { DeliveryDayChoice } from "@hamper/domain/scheduling/availability";
import { speedOn } from "@hamper/domain/scheduling/open-slots";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeDate, describeWindowIn12Hours } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useOwnOrder } from "../../checkout/own-order.ts";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { Pending } from "../../components/pending.tsx";
import { UnseenProblem } from "../../components/unseen-problem.tsx";
import { changeLeg, useDraft } from "../../draft.ts";
import { SpeedNote, surchargeOf } from "../../order/speed-note.tsx";
import { deliveryQuestion, isOpen, useAvailability } from "../../schedule/availability.ts";
import { EarliestChoice } from "../../schedule/earliest-choice.tsx";
import { HandoverChoice } from "../../schedule/handover-choice.tsx";
import { SlotPicker } from "../../schedule/slot-picker.tsx";
import { SpeedLabel } from "../../schedule/speed-label.tsx";
import { PriceNotice } from "../../services/price-notice.tsx";
import { useTerms } from "../../services/use-terms.ts";
import { goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function DeliveryStep(): ReactNode {
  const { services, pickup, delivery, cleared } = useDraft();
  const { data, ...loading } = useAvailability(deliveryQuestion("seven-step", services, pickup));
  useOwnOrder();
  const terms = useTerms("seven-step");
  return (
    <StepFrame
      number={3}
      title={m.booking_delivery_title()}
      onBack={() => goTo("pickup")}
      alert={<UnseenProblem within=".step-body" />}
      actions={
        data &&
        isOpen(data.delivery, delivery) && (
          <Button look="primary" onClick={() => goTo("contact")}>
            {m.booking_continue()}
          </Button>
        )
      }
    >
      <PriceNotice flow="seven-step" />
      {cleared.delivery && <Notice tone="warning">{cleared.delivery}</Notice>}
      <HandoverChoice
        legend={m.booking_delivery_method()}
        labels={handoverLabels.delivery}
        value={delivery.option}
        onChange={(option) => changeLeg("delivery", { option })}
      />
      {data ? (
        <>
          <EarliestChoice
            kind="delivery"
            days={data.delivery}
            now={data.now}
            describeTime={describeWindowIn12Hours}
          />
          <SlotPicker
            days={data.delivery}
            value={delivery}
            onChange={(slot) => changeLeg("delivery", slot)}
            dayHint={m.booking_after_pickup({ date: describeDate(workingDay(pickup)) })}
            dayLabel={(day) => <DeliveryDayLabel day={day} rates={terms} />}
            timeLabel={(time) => <span className="wide">{describeWindowIn12Hours(time)}</span>}
          />
        </>
      ) : (
        <Pending {...loading} />
      )}
      <SpeedNote {...surchargeOf(terms)} />
    </StepFrame>
  );
}

function DeliveryDayLabel({ day, rates }: { day: DeliveryDayChoice; rates: SpeedRates }): ReactNode {
  const days = day.daysAfterPickup;
  return (
    <>
      {[m.same_day(), m.booking_one_day_later()][days] ?? m.booking_days_later({ days })}{" "}
      <small>{describeDate(day.date)}</small>{" "}
      <SpeedLabel speed={speedOn(day)} rates={rates} named={days > 0} />
    </>
  );
}
