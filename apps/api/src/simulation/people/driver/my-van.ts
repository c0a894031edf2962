import type { Location } from "@hamper/domain/areas/location";
import { arrangeStops } from "@hamper/domain/stops/arrange-stops";
import { isUnderWay, type Stop } from "@hamper/domain/stops/stop";
import { afterChecks, bagsToLoad, isLoadable, isLoaded } from "@hamper/domain/vans/loading";
import { defineScreen, mistakes } from "../screen.ts";
import { type Driver, readStops } from "./phone.ts";

const downtown = { lat: 25.197, lng: 55.274 };

const waitsAtTheShop = (stop: Stop): boolean => isLoadable(stop) && !isLoaded(stop);

/** Today's stops once more, for what a driver does about the van. These errands wait for a signal. */
export const myVan = defineScreen<Stop, Driver>({
  async read(me): Promise<Stop[]> {
    const now = me.clock.now();
    return now.getTime() < me.phone.offlineUntilMs ? [] : arrangeStops(await readStops(me), now).today;
  },
  label: ({ reference, leg, attempt, state, bagsLoaded }) =>
    `${reference} ${leg} ${attempt} ${state} with ${bagsLoaded ?? 0} in the van`,
  withinMinutes: 5,
  errands: {
    ...mistakes<Stop, Driver>({
      loadOneBagShort: {
        chance: 0.1,
        when: (stop) => waitsAtTheShop(stop) && bagsToLoad(stop) > 1,
        run: (stop, me) => loadBags(me, stop, bagsToLoad(stop) - 1),
      },
      unloadBags: {
        chance: 0.05,
        when: (stop) => isLoadable(stop) && isLoaded(stop),
        run: (stop, me) => loadBags(me, stop, 0),
      },
    }),
    loadBags: { chance: 0.8, when: waitsAtTheShop, run: (stop, me) => loadBags(me, stop, bagsToLoad(stop)) },
    stopSharing: { chance: 0.05, when: isUnderWay, run: (_, { api }) => api("DELETE /api/van/position") },
    sharePosition: {
      chance: 0.4,
      when: isUnderWay,
      run: ({ address }, me) => sharePosition(me, address?.location ?? downtown, me.random.below(10_000)),
    },
  },
});

export async function loadBags(
  { api, clock, phone }: Driver,
  { orderId, attempt }: Pick<Stop, "orderId" | "attempt">,
  bags: number,
): Promise<void> {
  const check = { attempt, bags, checkedAt: clock.now().getTime() };
  await api("PUT /api/van/bags/:id", { params: { id: orderId }, body: check });
  if (phone.round) phone.round.stops = afterChecks(phone.round.stops, [{ ...check, orderId }]);
}

export function sharePosition({ api }: Driver, where: Location, ageMs = 0): Promise<unknown> {
  return api("PUT /api/van/position", { body: { ...where, accuracyMetres: 15, ageMs } });
}
