import { percentAt, type Speed, type SpeedRates } from "@hamper/domain/catalogue/speed";
import { m } from "@hamper/messages";

/** What a speed will add to an estimate. Null at the standard one. */
export function describeSurcharge(speed: Speed, rates: SpeedRates): string | null {
  const percent = percentAt(speed, rates);
  if (speed === "standard") return null;
  if (speed === "express") return m.panel_express_note({ percent });
  return percent > 0 ? m.same_day_panel_note({ percent }) : m.same_day_note_free();
}
