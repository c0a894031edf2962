import type { SetUpStep } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";

export const stepWords: Record<SetUpStep, { title: () => string; hint: () => string }> = {
  business: { title: m.guide_business, hint: m.guide_business_hint },
  hours: { title: m.guide_hours, hint: m.guide_hours_hint },
  areas: { title: m.guide_areas, hint: m.guide_areas_hint },
  prices: { title: m.guide_prices, hint: m.guide_prices_hint },
  people: { title: m.guide_people, hint: m.guide_people_hint },
  practice: { title: m.guide_practice, hint: m.guide_practice_hint },
  website: { title: m.guide_website, hint: m.guide_website_hint },
  live: { title: m.guide_live, hint: m.guide_live_hint },
};
