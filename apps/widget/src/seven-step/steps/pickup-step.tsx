import { handoverLabels } from "@hamper/domain/orders/handover";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useOwnOrder } from "../../checkout/own-order.ts";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { Pending } from "../../components/pending.tsx";
import { UnseenProblem } from "../../components/unseen-problem.tsx";
import { changeLeg, useDraft } from "../../draft.ts";
import { AreaFirst, AwaitingArea, useNeedsArea } from "../../schedule/area-first.tsx";
import { isOpen, useAvailability } from "../../schedule/availability.ts";
import { DayLabel } from "../../schedule/day-label.tsx";
import { EarliestChoice } from "../../schedule/earliest-choice.tsx";
import { HandoverChoice } from "../../schedule/handover-choice.tsx";
import { SlotPicker } from "../../schedule/slot-picker.tsx";
import { PriceNotice } from "../../services/price-notice.tsx";
import { storefront } from "../../storefront.ts";
import { goTo } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function PickupStep(): ReactNode {
  const { pickup, cleared } = useDraft();
  const { data, ...loading } = useAvailability({ flow: "seven-step" });
  useOwnOrder();
  const needsArea = useNeedsArea();
  const notice = cleared.pickup ?? cleared.delivery;
  return (
    <StepFrame
      number={2}
      title={m.booking_pickup_title()}
      onBack={() => goTo("services")}
      alert={<UnseenProblem within=".step-body" />}
      actions={
        data &&
        !needsArea &&
        isOpen(data.pickup, pickup) && (
          <Button look="primary" onClick={() => goTo("delivery")}>
            {m.booking_continue()}
          </Button>
        )
      }
    >
      <PriceNotice flow="seven-step" />
      {notice && <Notice tone="warning">{notice}</Notice>}
      <HandoverChoice
        legend={m.booking_pickup_method()}
        labels={handoverLabels.pickup}
        value={pickup.option}
        onChange={(option) => changeLeg("pickup", { option })}
      />
      {storefront.daysByZone && <AreaFirst />}
      {needsArea ? (
        <AwaitingArea />
      ) : data ? (
        <>
          <EarliestChoice kind="pickup" days={data.pickup} now={data.now} />
          <SlotPicker
            days={data.pickup}
            value={pickup}
            onChange={(slot) => changeLeg("pickup", slot)}
            dayLabel={({ date }) => <DayLabel date={date} now={new Date(data.now)} />}
          />
        </>
      ) : (
        <Pending {...loading} />
      )}
    </StepFrame>
  );
}
