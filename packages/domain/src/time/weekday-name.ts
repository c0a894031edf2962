import { getLocale } from "@hamper/messages/runtime";
import { addDays } from "./dubai-time.ts";

const someMonday = "2024-01-01";

export function weekdayName(day: number, length: "long" | "short" = "long"): string {
  return new Date(addDays(someMonday, day)).toLocaleDateString(getLocale(), {
    weekday: length,
    timeZone: "UTC",
  });
}
