import type { BookedOrder } from "@hamper/domain/orders/order-view";
import { addDays, dubaiDate, dubaiInstant, type IsoDate } from "@hamper/domain/time/dubai-time";
import { newOrderForm } from "./clerk/new-order-form.ts";
import { bookingPage } from "./customer/booking-page.ts";
import { followOrder } from "./customer/follow-order.ts";
import { onSomeDevice } from "./customer/visit-form.ts";
import { marketplaceCheckout } from "./integrator/marketplace-checkout.ts";
import { type Laundry, newPerson, type Person } from "./person.ts";

const [firstMinute, lastMinute] = [8 * 60, 21 * 60];

/** Each day brings its customers. Most book online, some ring the office, and some come through the marketplace. */
export function takeBookings(laundry: Laundry, clerks: Person[], marketplace: Person): void {
  const { clock, random, plan } = laundry;
  const page = {};

  async function planDay(date: IsoDate): Promise<void> {
    for (let left = plan.habits.ordersADay(date); left > 0; left--)
      clock.at(dubaiInstant(date, firstMinute + random.below(lastMinute - firstMinute)), arrive);
    clock.at(dubaiInstant(addDays(date, 1)), () => planDay(addDays(date, 1)));
  }

  function arrive(): Promise<unknown> {
    const household = random.pick(plan.customers);
    const customer = newPerson(onSomeDevice(laundry), "customer", household.customerDetails.firstName ?? "");
    const booking = { household, page, onBooked: (order: BookedOrder): void => followOrder(customer, order) };
    if (random.chance(0.65)) return bookingPage.lookAt({ ...customer, ...booking });
    if (random.chance(0.5)) return newOrderForm.lookAt({ ...random.pick(clerks), ...booking });
    return marketplaceCheckout.lookAt({ ...marketplace, ...booking });
  }

  clock.after(0, () => planDay(dubaiDate(clock.now())));
}
