import { dubaiDate, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { openClaims } from "../simulation/people/clerk/open-claims.ts";
import { openOrders } from "../simulation/people/clerk/open-orders.ts";
import { myStops } from "../simulation/people/driver/my-stops.ts";
import { channelMoney } from "../simulation/people/integrator/channel-money.ts";
import type { Team } from "../simulation/people/open-laundry.ts";
import { finishedOrders } from "../simulation/people/owner/finished-orders.ts";
import { openComplaints } from "../simulation/people/owner/open-complaints.ts";
import { unreadChats } from "../simulation/people/owner/unread-chats.ts";
import { keepRoutine } from "../simulation/people/routine.ts";
import { takeBookings } from "../simulation/people/take-bookings.ts";
import type { Clock, Task } from "../simulation/time/clock.ts";

const officeHours = [7, 11, 14.5, 18, 21.5];

/** Nothing goes wrong here, so the team looks at fewer screens than in the simulation, and less often. */
export function startWork({ owner, clerks, drivers, marketplace }: Team): void {
  const { clock, random } = owner;
  const driverIds = drivers.map(({ id }) => id);
  const office = [owner, ...clerks, ...clerks];

  everyDay(clock, officeHours, () => openOrders.lookAt({ ...random.pick(office), driverIds }));
  everyDay(clock, [12], async () => {
    await unreadChats.lookAt(random.pick(office));
    await openComplaints.lookAt(random.pick(office));
    await openClaims.lookAt(owner);
    await finishedOrders.lookAt(owner);
  });
  everyDay(clock, [13, 22], () => channelMoney.lookAt(marketplace));
  for (const driver of drivers) keepRoutine(driver, [myStops], { fromHour: 8, toHour: 24, everyMinutes: 7 });
  takeBookings(owner, clerks, marketplace);
}

function everyDay(clock: Clock, hours: number[], task: Task): void {
  const today = dubaiDate(clock.now());
  for (const hour of hours) {
    clock.at(dubaiInstant(today, hour * 60), async () => {
      clock.every(24 * 60, task);
      await task();
    });
  }
}
