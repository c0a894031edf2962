import { arrangeStops } from "@hamper/domain/stops/arrange-stops";
import { isUnderWay } from "@hamper/domain/stops/stop";
import { bagsToLoad, inLoadingOrder } from "@hamper/domain/vans/loading";
import { loadBags, sharePosition } from "../simulation/people/driver/my-van.ts";
import type { Team } from "../simulation/people/open-laundry.ts";
import { sampleShop } from "./sample-laundry.ts";

/** At the very end, the vans are loaded, and whoever is on shift and on the way to a stop is halfway there. */
export function putVansOut({ owner: { clock }, drivers }: Team, end: Date): void {
  clock.at(end, async () => {
    for (const driver of drivers) {
      const { stops, shift } = await driver.api("GET /api/stops");
      const { today } = arrangeStops(stops, end);
      // A visitor signs in as the first driver, and has some loading left to try.
      const toLoad = inLoadingOrder(today).filter((stop) => driver !== drivers[0] || isUnderWay(stop));
      for (const stop of toLoad) await loadBags(driver, stop, bagsToLoad(stop));

      const door = today.find(isUnderWay)?.address?.location;
      if (!door || !shift.isOnShift) continue;
      await sharePosition(driver, {
        lat: (sampleShop.lat + door.lat) / 2,
        lng: (sampleShop.lng + door.lng) / 2,
      });
    }
  });
}
