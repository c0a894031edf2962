import { type IsoDate, weekdayOf } from "@hamper/domain/time/dubai-time";
import type { EventType } from "@hamper/domain/webhooks/event";
import { setUpLink } from "../../identity/accounts/set-up.ts";
import { addPartner } from "../../identity/partners/add-partner.ts";
import { partnerNamed } from "../../identity/partners/partner.ts";
import { keyedNetwork } from "../people/keyed-network.ts";
import type { Network } from "../people/network.ts";
import { openLaundry, type Team } from "../people/open-laundry.ts";
import { anyZones } from "../people/owner/zones.ts";
import type { Step } from "../people/person.ts";
import { screens } from "../people/screens.ts";
import { tokenIn } from "../people/token-in.ts";
import type { Clock } from "../time/clock.ts";
import { laundries, planFor } from "./cast.ts";
import type { Journal } from "./journal.ts";
import { forCustomers } from "./providers.ts";
import { stripeKeys } from "./stand-ins.js";
import type { World } from "./world.ts";

/** The host adds each laundry, as `hamper partner add` does, and its owner takes it from there. */
export async function openLaundries(
  { random, clock, journal, providers, server: { installation } }: World,
  network: Network,
): Promise<Team[]> {
  const chances: Record<string, number> = {};
  growKeener(chances, clock, journal);
  const habits = { ordersADay, officeRoundMinutes: 90, whims: 3, chances };
  const report = (step: Step): void => {
    journal.errand(step);
    if (step.outcome === "done") delete chances[step.errand];
  };
  const surroundings = {
    random,
    clock,
    network: keyedNetwork(network, random),
    report,
    newLinks: new Map(),
    ...forCustomers(providers, random),
  };
  const teams: Team[] = [];
  for (const laundry of laundries) {
    const { slug, name } = laundry;
    const { id } = await (slug === "default"
      ? partnerNamed(installation.db, slug)
      : addPartner(installation, slug, name));
    const setUpToken = tokenIn((await setUpLink(installation, id)) ?? "");
    const plan = planFor(laundry, setUpToken, habits);
    const team = await openLaundry(surroundings, plan);
    const url = providers.receivers.get(slug)?.url ?? "";
    await team.owner.api("PUT /api/zones", { body: { zones: anyZones(random) } });
    await team.owner.api("PUT /api/stripe", { body: stripeKeys });
    // One laundry opens with terms, so that every run has orders that were booked on some.
    if (slug === "default")
      await team.owner.api("PATCH /api/terms", {
        body: { liability: { text: "We pay up to 10 times the price." } },
      });
    // Hearing everything takes time, so only one laundry does.
    const events: EventType[] | undefined = slug === "default" ? ["order.created", "order.paid"] : undefined;
    await team.owner.api("POST /api/webhooks", { body: { url, events } });
    await team.owner.api("POST /api/webhooks", {
      body: { url, events: ["order.created"], channel: plan.marketplace },
    });
    teams.push(team);
  }
  return teams;
}

/** From Monday. A run starts with a rush, so that even a short one fills slots and finishes orders. */
function ordersADay(date: IsoDate): number {
  return [10, 6, 2, 1, 3, 7, 6][weekdayOf(date)] ?? 0;
}

/** On the second, third and fourth morning. The first day's orders are left to run their course. */
const keenness = [0.2, 0.5, 1];

/** The longer an errand goes undone, the keener people are to do it, so that even a short run has the rare ones. */
function growKeener(chances: Record<string, number>, clock: Clock, { tally }: Journal): void {
  const errands = Object.values(screens).flatMap((own) =>
    own.flatMap((screen) => Object.entries(screen.errands)),
  );
  for (const [index, least] of keenness.entries())
    clock.after((index + 1) * 24 * 60, async () => {
      for (const [name, { chance }] of errands)
        if (chance && !tally.has(name)) chances[name] = Math.max(chance, least);
    });
}
