import { dubaiMinute } from "@hamper/domain/time/dubai-time";
import type { Person } from "./person.ts";
import type { Screen } from "./screen.ts";

/** A `toHour` above 24 is in the night. */
type Shift = { fromHour: number; toHour: number; everyMinutes: number };

/** Has someone look through their screens again and again, during their hours of each day. */
export function keepRoutine<Me extends Person>(me: Me, screens: Screen<Me>[], shift: Shift): void {
  const { clock, random } = me;
  const round = async (): Promise<void> => {
    const hour = dubaiMinute(clock.now()) / 60;
    if (hour < shift.fromHour ? hour + 24 >= shift.toHour : hour >= shift.toHour) return;
    for (const screen of screens) await screen.lookAt(me);
  };
  // Colleagues do not all look at the same moment.
  clock.after(random.below(shift.everyMinutes), async () => clock.every(shift.everyMinutes, round));
}
