import { speedOf } from "@hamper/domain/catalogue/speed";
import { nameIn } from "@hamper/domain/language/name-in";
import type { BookingTerms } from "@hamper/domain/orders/booking-terms";
import { leavesSameDayHours, tooSlowForSameDay } from "@hamper/domain/scheduling/same-day";
import { type Slot, slotOf, workingDay } from "@hamper/domain/scheduling/slot";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import type { Fields } from "../../../components/form/binding.ts";
import { describeSurcharge } from "../describe-surcharge.ts";
import type { SlotDraft } from "../fields/slot-fields.tsx";
import { slotsQuery } from "../queries.ts";
import type { Draft } from "./draft.ts";

type Props = Fields<Draft> & { terms: BookingTerms };

/** What the delivery day adds, why a same-day one would be flagged, and a short way to the first that would not. */
export function SpeedNotes({ terms, values, set }: Props): ReactNode {
  const { sameDay } = terms;
  const speed = speedOf(terms);
  const pickup = chosen({ ...values.pickupDetails, date: terms.pickup.date });
  const delivery = chosen({ ...values.deliveryDetails, date: terms.delivery.date });
  const day = sameDay && pickup ? workingDay(pickup) : "";
  const { data: slots = [] } = useQuery(slotsQuery("delivery", day));

  const slow = tooSlowForSameDay(terms.services);
  const isTooSoon = (slot: Slot | null): boolean =>
    Boolean(sameDay && pickup && slot && !leavesSameDayHours(sameDay, pickup, slot));
  const warning = slow
    ? m.same_day_not_for({ service: nameIn(slow) })
    : isTooSoon(delivery) && m.same_day_needs_time();
  const first = slots
    .filter(({ warning }) => !warning)
    .map(({ date = day, time, evening = "" }) => ({ date, time, evening }))
    .find((slot) => !isTooSoon(chosen(slot)));
  const surcharge = describeSurcharge(speed, terms);

  return (
    <>
      {first && !slow && (speed !== "same_day" || warning || !delivery) && (
        <Button
          size="sm"
          icon={Timer}
          className="justify-self-start self-start"
          onClick={() => set("deliveryDetails", { ...values.deliveryDetails, ...first })}
        >
          {m.same_day_panel_choose({ time: describeWindow(first.time) })}
        </Button>
      )}
      {speed === "same_day" && warning && (
        <Banner tone="warning">{m.same_day_panel_flagged({ reason: warning })}</Banner>
      )}
      {surcharge && <Banner>{surcharge}</Banner>}
    </>
  );
}

function chosen({ date, time, evening }: SlotDraft): Slot | null {
  return isRealDate(date) && time ? slotOf(date, time, evening) : null;
}
