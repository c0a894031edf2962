import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";

const shop = { lat: 25.1, lng: 55.2 };

/** A laundry with Ali and Bilal, whose customers live so many steps of 1.1 km north of the shop. */
export async function createFleet(options) {
  const laundry = await createLaundry(options);
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const bilal = await laundry.hire("technician", { firstName: "Bilal" });
  const configure = (changes) => dataOf(laundry.owner.patch("/api/planner/settings", changes));
  await configure({ shop });

  function bookAt(steps, pickupDetails = {}, address = {}) {
    const location = { lat: shop.lat + steps / 100, lng: shop.lng };
    return laundry.book(
      { pickupDetails, address: { street: `Villa ${steps}`, location, ...address } },
      laundry.integrator,
    );
  }

  return {
    ...{ ...laundry, ali, bilal, configure, bookAt },
    acceptAt: async (...where) => laundry.act(await bookAt(...where), "accept"),
    propose: (request) =>
      dataOf(laundry.owner.post("/api/planner/proposals", { date: "2027-01-12", scope: "all", ...request })),
    apply: (proposal, routes = proposal.routes, by = laundry.owner) =>
      by.put("/api/planner/plan", chosenPlan(proposal, routes)),
  };
}

function chosenPlan({ day, fingerprint, madeAt }, routes) {
  const stopAt = (index) => ({ id: day.stops[index].id, pinned: day.stops[index].pinnedTo !== null });
  return {
    ...{ date: day.date, scope: "all", fingerprint, madeAt },
    routes: routes.map((route, van) => ({
      technicianId: day.vans[van].technicianId,
      stops: route.map(stopAt),
    })),
  };
}

export const shift = (changes) => ({ starts: "08:00", ends: "24:00", daysOff: [], vanBags: 60, ...changes });

/** Each technician's references, in driving order. */
export const routesOf = ({ day, routes }) =>
  Object.fromEntries(
    day.vans.map(({ name }, van) => [name, routes[van].map((stop) => day.stops[stop].reference)]),
  );

export const leftOutOf = ({ day, leftOut }) =>
  Object.fromEntries(leftOut.map(({ stop, reason }) => [day.stops[stop].reference, reason]));
