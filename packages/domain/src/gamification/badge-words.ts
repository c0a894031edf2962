import { m } from "@hamper/messages";
import type { BadgeCategory, BadgeId } from "./badges.ts";

export const badgeWords: Record<BadgeId, { name: () => string; description: () => string }> = {
  early_bird: { name: m.badge_early_bird, description: m.badge_early_bird_rule },
  punctual_pro: { name: m.badge_punctual_pro, description: m.badge_punctual_pro_rule },
  always_there: { name: m.badge_always_there, description: m.badge_always_there_rule },
  shine_master: { name: m.badge_shine_master, description: m.badge_shine_master_rule },
  spotless_record: { name: m.badge_spotless_record, description: m.badge_spotless_record_rule },
  five_star_champion: { name: m.badge_five_star_champion, description: m.badge_five_star_champion_rule },
  quick_closer: { name: m.badge_quick_closer, description: m.badge_quick_closer_rule },
  closure_king: { name: m.badge_closure_king, description: m.badge_closure_king_rule },
  booking_beast: { name: m.badge_booking_beast, description: m.badge_booking_beast_rule },
  app_ace: { name: m.badge_app_ace, description: m.badge_app_ace_rule },
  transparent_talker: { name: m.badge_transparent_talker, description: m.badge_transparent_talker_rule },
  perfect_week: { name: m.badge_perfect_week, description: m.badge_perfect_week_rule },
  flawless_month: { name: m.badge_flawless_month, description: m.badge_flawless_month_rule },
};

export const badgeCategoryLabels: Record<BadgeCategory, () => string> = {
  promptness: m.badge_category_promptness,
  quality: m.badge_category_quality,
  efficiency: m.badge_category_efficiency,
  compliance: m.badge_category_compliance,
  streak: m.badge_category_streak,
};
