import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { shownSpeed, shownSpeedTerms } from "@hamper/domain/orders/shown-speed";
import type { Availability, DayChoice } from "@hamper/domain/scheduling/availability";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { speedOn } from "@hamper/domain/scheduling/open-slots";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type ReactNode, useCallback, useState } from "react";
import { api } from "../../../api.ts";
import { type ChosenSlot, noSlot } from "../../../chosen-slot.ts";
import { Button } from "../../../components/button.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Pending } from "../../../components/pending.tsx";
import { isOpen } from "../../../schedule/availability.ts";
import { DayLabel } from "../../../schedule/day-label.tsx";
import { SlotPicker } from "../../../schedule/slot-picker.tsx";
import { SpeedLabel } from "../../../schedule/speed-label.tsx";
import { type Loaded, useLoaded } from "../../../use-loaded.ts";
import { useOrderLink } from "../order-link.ts";
import { AskSheet, Sheet } from "../sheet.tsx";
import { priceAfterMove } from "./price-after-move.ts";

type Props = { onClose: () => void };

/** A new pickup leads on to the delivery, which may have to move with it. */
export function RescheduleSheet({ leg, onClose }: Props & { leg: LegKind }): ReactNode {
  const [pickup, setPickup] = useState<ChosenSlot>();
  if (leg === "pickup" && !pickup) return <PickupSheet onChosen={setPickup} onClose={onClose} />;
  return <DeliverySheet pickup={pickup} onClose={onClose} />;
}

function PickupSheet({ onChosen, onClose }: Props & { onChosen: (pickup: ChosenSlot) => void }): ReactNode {
  const { order } = useOrderLink();
  const { data, ...loading } = useOtherSlots();
  const [pickup, setPickup] = useState(shownSlot(order, "pickup"));
  const next = (
    <Button look="primary" disabled={!data || !isOpen(data.pickup, pickup)} onClick={() => onChosen(pickup)}>
      {m.booking_continue()}
    </Button>
  );
  return (
    <Sheet title={m.change_pickup_time()} footer={next} onClose={onClose}>
      <div className="stack">
        {data ? (
          <Picker days={data.pickup} now={data.now} value={pickup} onChange={setPickup} />
        ) : (
          <Pending {...loading} />
        )}
      </div>
    </Sheet>
  );
}

function DeliverySheet({ pickup, onClose }: Props & { pickup: ChosenSlot | undefined }): ReactNode {
  const { order, act } = useOrderLink();
  const { data, ...loading } = useOtherSlots(pickup);
  const [chosen, setChosen] = useState(shownSlot(order, "delivery"));
  const days = data?.delivery ?? [];
  const delivery = days.some(({ date, available }) => available && date === workingDay(chosen))
    ? chosen
    : noSlot;
  const price = delivery.date ? priceAfterMove(order, pickup, delivery) : null;

  async function save(): Promise<void> {
    const slots = { pickupDetails: pickup, deliveryDetails: delivery };
    await act({ action: "reschedule", ...slots, expectedTotalFils: price?.totalFils }).catch((error) => {
      // A refusal means that the times on show are out of date.
      if (error.code !== "unreachable") loading.retry();
      throw error;
    });
  }

  return (
    <AskSheet
      title={pickup ? m.link_move_then_delivery() : m.change_delivery_time()}
      confirmLabel={m.save_changes()}
      disabled={!isOpen(days, delivery)}
      terms={
        price?.note && (
          <p role="status" className={`notice compact ${price.rises ? "warning" : "info"}`}>
            {price.note}
          </p>
        )
      }
      onConfirm={save}
      onClose={onClose}
    >
      {pickup && (
        <Notice tone="info">
          {m.link_move_new_pickup({
            slot: describeSlot(pickup.date, pickup.time, new Date(), pickup.evening),
          })}
        </Notice>
      )}
      {data ? (
        <Picker days={days} now={data.now} value={delivery} onChange={setChosen} />
      ) : (
        <Pending {...loading} />
      )}
    </AskSheet>
  );
}

type PickerProps = {
  days: DayChoice[];
  now: string;
  value: ChosenSlot;
  onChange: (slot: ChosenSlot) => void;
};

function Picker({ now, ...picker }: PickerProps): ReactNode {
  const { order } = useOrderLink();
  // Once we have the laundry, its own speed costs the same on every day, and a label on one would say otherwise.
  const settled = order.pickup_leg.finished_at && shownSpeed(order);
  return (
    <SlotPicker
      {...picker}
      dayLabel={(day) => (
        <>
          <DayLabel date={day.date} now={new Date(now)} />{" "}
          {speedOn(day) !== settled && (
            <SpeedLabel speed={speedOn(day)} rates={shownSpeedTerms(order)} named={false} />
          )}
        </>
      )}
    />
  );
}

function useOtherSlots(pickup?: ChosenSlot): Loaded<Availability> {
  const { token } = useOrderLink();
  return useLoaded(
    useCallback(
      () =>
        api("GET /api/order-links/:token/availability", {
          params: { token },
          query: { pickupDate: pickup?.date, pickupTime: pickup?.time },
        }),
      [token, pickup],
    ),
  );
}
