import { isRealDate } from "@hamper/domain/time/dubai-time";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Fields } from "../../../components/form/binding.ts";
import { slotsQuery } from "../queries.ts";
import { type Draft, usualDeliveryTime } from "./draft.ts";

/** Where the laundry is closed for part of the usual delivery window, suggests the day's first open one. */
export function useOpenDelivery(
  { values, set }: Pick<Fields<Draft>, "values" | "set">,
  day: string,
  isUntouched: boolean,
): void {
  // Not before a pickup is chosen, so that a form which was only opened has nothing to discard.
  const isDue =
    isUntouched && values.pickupDetails.time !== "" && values.deliveryDetails.time === usualDeliveryTime;
  const { data: slots = [] } = useQuery({
    ...slotsQuery("delivery", day),
    enabled: isDue && isRealDate(day),
  });
  const isClosed = slots.some(({ time, warning }) => time === usualDeliveryTime && warning === "closed");
  const open = isDue && isClosed && slots.find(({ warning, evening }) => !warning && !evening)?.time;
  useEffect(() => {
    if (open) set("deliveryDetails.time", open);
  }, [open, set]);
}
