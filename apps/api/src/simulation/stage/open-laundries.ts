import { setUpLink } from "../../identity/accounts/set-up.ts";
import { addPartner } from "../../identity/partners/add-partner.ts";
import { partnerNamed } from "../../identity/partners/partner.ts";
import { tokenIn } from "../people/hire.ts";
import type { Network } from "../people/network.ts";
import { openLaundry, type Team } from "../people/open-laundry.ts";
import type { Step } from "../people/person.ts";
import type { LaundryPlan } from "../people/plan.ts";
import { laundries, planFor } from "./cast.ts";
import { forCustomers } from "./providers.ts";
import type { Stage } from "./stage.ts";
import { stripeKeys } from "./stand-ins.js";

/** The host adds each laundry, as `hamper partner add` does, and its owner takes it from there. */
export async function openLaundries(
  { random, clock, journal, providers, server: { installation } }: Stage,
  network: Network,
  ordersADay: LaundryPlan["habits"]["ordersADay"],
): Promise<Team[]> {
  const report = (step: Step): void => journal.errand(step);
  const surroundings = { random, clock, network, report, ...forCustomers(providers, random) };
  const teams: Team[] = [];
  for (const laundry of laundries) {
    const { slug, name } = laundry;
    const { id } = await (slug === "default"
      ? partnerNamed(installation.db, slug)
      : addPartner(installation, slug, name));
    const setUpToken = tokenIn((await setUpLink(installation, id)) ?? "");
    const team = await openLaundry(surroundings, planFor(laundry, setUpToken, ordersADay));
    const url = providers.receivers.get(slug)?.url ?? "";
    await team.owner.api("PUT /api/stripe", { body: stripeKeys });
    await team.owner.api("POST /api/webhooks", { body: { url, events: ["order.created", "order.paid"] } });
    teams.push(team);
  }
  return teams;
}
