import { slotStart } from "@hamper/domain/scheduling/slot";
import { addDays, dubaiDate, dubaiInstant, dubaiMinute, minuteMs } from "@hamper/domain/time/dubai-time";
import type { Team } from "../simulation/people/open-laundry.ts";
import { slotFor } from "../simulation/people/timing.ts";
import type { Book } from "./book-newcomers.ts";
import type { Scene, Step } from "./order-steps.ts";
import { waitingWork } from "./waiting-work.ts";

/** Plans each waiting order's booking and steps. Those that belong to today or later happen just before `end`. */
export function leaveWorkWaiting({ owner, clerks, drivers }: Team, book: Book, end: Date): void {
  const { clock, random } = owner;
  const today = dubaiDate(end);
  const day = (days: number): string => addDays(today, days);

  for (const { count, pickupDay, days, changes, steps } of waitingWork) {
    for (const driver of drivers.slice(0, count)) {
      // Today's pickups are still ahead, while any slot is.
      const firstHour = pickupDay === 0 ? Math.min(20, Math.max(9, Math.ceil(dubaiMinute(end) / 60))) : 9;
      const hour = firstHour + random.below(days === 0 ? 3 : 21 - firstHour);
      const wish = {
        pickupDate: day(pickupDay),
        hour,
        days,
        changes,
        source: pickupDay === 0 ? "office" : "online",
      } as const;
      clock.at(
        dubaiInstant(day(Math.min(0, pickupDay) - 1 - random.below(3)), 9 * 60 + random.below(8 * 60)),
        async () => {
          const clerk = { ...random.pick([owner, ...clerks]), driverIds: [driver.id] };
          planNext(steps, { ...(await book(wish)), owner, clerk, driver });
        },
      );
    }
  }

  function planNext([step, ...later]: Step[], scene: Scene): void {
    if (!step) return;
    const { order, clerk } = scene;
    const from = step.from === "booking" ? new Date(order.created_at) : slotStart(slotFor(order, step.from));
    const usual = new Date(from.getTime() + (step.minutes + random.below(10)) * minuteMs);
    const justNow = new Date(end.getTime() - (2 + random.below(25)) * minuteMs);
    clock.at(dubaiDate(usual) < today && usual < justNow ? usual : justNow, async () => {
      await step.run({
        ...scene,
        order: await clerk.api("GET /api/orders/:id", { params: { id: order.id } }),
      });
      planNext(later, scene);
    });
  }
}
