import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Availability, DayChoice } from "@hamper/domain/scheduling/availability";
import { openSlots } from "@hamper/domain/scheduling/open-slots";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { useCallback } from "react";
import { api } from "../api.ts";
import type { ChosenSlot } from "../chosen-slot.ts";
import { meetDays } from "../funnel/obstacles.ts";
import { followArea } from "../services/refresh-prices.ts";
import { areaQuery, useSettledArea } from "../settled-area.ts";
import { type Loaded, useLoaded } from "../use-loaded.ts";

/** Delivery days come only when the services and a pickup are named. */
type Question = { flow: Flow; services?: string; pickupDate?: string; pickupTime?: string };

export function useAvailability({ flow, services, pickupDate, pickupTime }: Question): Loaded<Availability> {
  const area = useSettledArea();
  return useLoaded(
    useCallback(async () => {
      // Delivery days follow the laundry's services and express as they are now, so the draft must too.
      const [availability] = await Promise.all([
        fetchAvailability({ flow, services, pickupDate, pickupTime }),
        pickupDate && followArea(flow),
      ]);
      meetDays(availability, pickupDate ? "delivery" : "pickup");
      return availability;
    }, [flow, services, pickupDate, pickupTime, area]),
  );
}

export function fetchAvailability(query: Question): Promise<Availability> {
  return api("GET /api/availability", { query: { ...query, by: "evening", ...areaQuery() } });
}

export function deliveryQuestion(flow: Flow, services: { id: string }[], pickup: ChosenSlot): Question {
  const ids = services.map(({ id }) => id).join(",");
  return { flow, services: ids, pickupDate: pickup.date, pickupTime: pickup.time };
}

/** New hours may put the same time on another working day, and so at another price. */
export function isOpen(days: DayChoice[], chosen: ChosenSlot): boolean {
  return openSlots(days).some(
    (slot) =>
      slot.date === chosen.date && slot.time === chosen.time && workingDay(slot) === workingDay(chosen),
  );
}
