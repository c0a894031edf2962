import type { Device } from "@hamper/domain/attribution/device";
import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Obstacle } from "@hamper/domain/embedding/obstacles";
import type { StepName } from "@hamper/domain/funnel/steps";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";

type Labels<Name extends string> = Record<Name, () => string>;

export const flowLabels: Labels<Flow> = {
  "seven-step": m.funnel_flow_seven,
  "five-step": m.funnel_flow_five,
};

export const languageLabels: Labels<Locale> = { en: m.funnel_english, ar: m.funnel_arabic };

export const deviceLabels: Labels<Device> = {
  phone: m.funnel_phone,
  tablet: m.funnel_tablet,
  computer: m.funnel_computer,
};

export const stepLabels: Labels<StepName> = {
  services: m.funnel_step_services,
  pickup: m.funnel_step_pickup,
  delivery: m.funnel_step_delivery,
  address: m.funnel_step_address,
  schedule: m.funnel_step_schedule,
  contact: m.funnel_step_contact,
  review: m.funnel_step_review,
  payment: m.funnel_step_payment,
  confirm: m.funnel_step_confirm,
  booked: m.funnel_booked,
};

export const reasonLabels: Labels<Obstacle> = {
  no_slot: m.funnel_no_slot,
  area_not_served: m.funnel_area_not_served,
  code_failed: m.funnel_code_failed,
  price_changed: m.funnel_price_changed,
  save_failed: m.funnel_save_failed,
};

/** A visit may start before the period and book within it, so a part can exceed its whole. */
export function formatShare(part: number, whole: number): string {
  if (whole === 0) return m.rating_none();
  return `${formatNumber(Math.min(100, (100 * part) / whole), { maximumFractionDigits: 0 })}%`;
}
