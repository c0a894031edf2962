import { dubaiZone } from "@hamper/domain/time/dubai-time";
import type { PgBoss } from "pg-boss";

/** As one group, a job that outlasts its interval is not joined by its next run on another server. */
export function scheduledOptions(name: string): { group: { id: string } } {
  return { group: { id: name } };
}

/** Whatever fell due while the machine was off or asleep runs once, as soon as it is back. */
export async function scheduleJob(queue: PgBoss, name: string, cron: string): Promise<void> {
  const stored = await queue.getSchedule(name);
  // A schedule that was stored to skip has just skipped whatever it had missed.
  if (stored && stored.options?.missed !== "once") await queue.send(name, null, scheduledOptions(name));
  await queue.schedule(name, cron, null, { ...scheduledOptions(name), tz: dubaiZone, missed: "once" });
}
