import { m } from "@hamper/messages";
import { hourMs } from "../time/dubai-time.ts";

export function describeTimeLeft(expiresAt: number, now: Date): string {
  const leftMs = expiresAt - now.getTime();
  if (leftMs <= 0) return m.quest_expired();
  const hours = Math.floor(leftMs / hourMs);
  if (hours >= 24) return m.quest_days_left({ days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0 ? m.quest_hours_left({ hours }) : m.quest_last_hour();
}
