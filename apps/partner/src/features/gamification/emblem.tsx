import type { BadgeCategory, BadgeId } from "@hamper/domain/gamification/badges";
import {
  AlarmClockCheck,
  CalendarCheck,
  CalendarHeart,
  Crown,
  Flame,
  Gem,
  type LucideIcon,
  MessagesSquare,
  ShieldCheck,
  Smartphone,
  Sparkles,
  Star,
  Sunrise,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, tones } from "../../components/badge.tsx";
import { classes } from "../../components/classes.ts";

/** Decoration: the name of what it stands for must be nearby. */
export function Emblem({ icon: Icon, tone }: { icon: LucideIcon; tone: Tone }): ReactNode {
  return (
    <span className={classes("grid size-10 shrink-0 place-items-center rounded-full", tones[tone].soft)}>
      <Icon className="size-5" />
    </span>
  );
}

export const badgeIcons: Record<BadgeId, LucideIcon> = {
  early_bird: Sunrise,
  punctual_pro: AlarmClockCheck,
  always_there: CalendarCheck,
  shine_master: Sparkles,
  spotless_record: ShieldCheck,
  five_star_champion: Star,
  quick_closer: Zap,
  closure_king: Crown,
  booking_beast: Flame,
  app_ace: Smartphone,
  transparent_talker: MessagesSquare,
  perfect_week: CalendarHeart,
  flawless_month: Gem,
};

export const categoryTones: Record<BadgeCategory, Tone> = {
  promptness: "info",
  quality: "warning",
  efficiency: "success",
  compliance: "brand",
  streak: "progress",
};
