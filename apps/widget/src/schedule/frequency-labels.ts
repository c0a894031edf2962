import type { Frequency } from "@hamper/domain/orders/order";
import { m } from "@hamper/messages";

export const frequencyLabels: Record<Frequency, () => string> = {
  once: m.five_once,
  weekly: m.five_weekly,
  "every-two-weeks": m.five_every_two_weeks,
  "every-four-weeks": m.five_every_four_weeks,
};

export const repeatNotes: Record<Exclude<Frequency, "once">, () => string> = {
  weekly: m.five_repeats_weekly,
  "every-two-weeks": m.five_repeats_two_weeks,
  "every-four-weeks": m.five_repeats_four_weeks,
};
