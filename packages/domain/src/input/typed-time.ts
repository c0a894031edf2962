import { clockText } from "../time/clock.ts";
import { plainDigits } from "./digits.ts";

/** "09:30" from 9:30, 9.30, 930 or 9:30 am, and "21:00" from 21 or 9pm. Otherwise null. */
export function readTypedTime(typed: string): string | null {
  const text = plainDigits(typed).toLowerCase().replace(/\s/g, "").replace("ص", "a").replace("م", "p");
  const [, hours, minutes = "0", half] = /^(\d{1,2})(?:[:.]?([0-5]\d))?(?:([ap])m?)?$/.exec(text) ?? [];
  const hour = Number(hours);
  if (half && !(hour >= 1 && hour <= 12)) return null;
  const minute = (half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + Number(minutes);
  return minute <= 24 * 60 ? clockText(minute) : null;
}
