import type { Stop } from "@hamper/domain/stops/stop";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { type SQL, sql } from "drizzle-orm";
import { roundOf } from "../../dispatch/stops/round-of.ts";
import { partnerById, partnerNamed } from "../../identity/partners/partner.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { signInAfresh } from "../people/hire.ts";
import type { Team } from "../people/open-laundry.ts";
import type { NamedOrder } from "../world/journal.ts";
import type { World } from "../world/world.ts";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence } from "./invariant.ts";
import { invariants } from "./invariants.ts";

/** A broken invariant, with the last steps that concerned its order, or else anyone. */
export type Failure = { invariant: string; fault: string; order?: string; lastSteps: string[] };

/** The first failure. With `only`, the first of that invariant's whose fault matches, to show that a rule can fail. */
export type Audit = (options: {
  settled: boolean;
  only?: { invariant: string; fault: RegExp };
}) => Promise<Failure | undefined>;

const stepsShown = 30;

export async function prepareAudit(
  { server, wire, providers, journal, clock }: World,
  teams: Team[],
): Promise<Audit> {
  const judges = Object.entries(invariants).map(([name, invariant]) => ({ name, judge: invariant() }));
  const rows = <Row>(query: SQL): Promise<Row[]> => rowsOf<Row>(server.installation.db, query);
  const from = dubaiDate(clock.now());
  const owners: Omit<Evidence["laundries"][number], "period">[] = [];
  for (const { owner } of teams) {
    const { id, slug } = await partnerNamed(server.installation.db, owner.plan.slug);
    const { api } = await signInAfresh({ ...owner, network: (sent) => wire.deliver(sent) });
    owners.push({ id, slug, api });
  }

  const deleted: Evidence["deleted"] = new Map();

  return async ({ settled, only }) => {
    const exchanges = wire.takeExchanges();
    for (const { id } of accepted(exchanges, /^\/api\/practice-orders\/(.+)$/)) {
      const last = wire.witness.latest.get(id);
      if (last) deleted.set(id, last);
    }
    const laundries = owners.map((owner) => ({ ...owner, period: { from, to: dubaiDate(clock.now()) } }));
    const evidence = {
      exchanges,
      deleted,
      present: await wire.witness.glance(),
      rows,
      laundries,
      phoneOf,
      providers,
      crashes: server.crashes,
      settled,
    };
    for (const { name, judge } of judges.filter((each) => !only || each.name === only.invariant))
      for await (const breach of judge(evidence))
        if (!only || only.fault.test(breach.fault)) return explain(name, breach);
  };

  async function phoneOf(partnerId: string, id: string): Promise<Stop[]> {
    const partner = await partnerById(server.installation.db, partnerId);
    const actor = { kind: "person", id, name: "", role: "technician" } as const;
    return (await roundOf(server.installation, { partner, actor })).stops;
  }

  async function explain(invariant: string, { fault, about = "" }: Breach): Promise<Failure> {
    const [order] = await rows<NamedOrder>(sql`
      select orders.id::text, 'H-' || orders.number as reference, link_token as token, slug as laundry
      from orders join partners on partners.id = partner_id
      where strpos(${about}, orders.id::text) > 0 or strpos(${about}, link_token) > 0`);
    const steps = order ? journal.about(order) : journal.lines.map(({ text }) => text);
    return { invariant, fault, order: order?.reference, lastSteps: steps.slice(-stepsShown) };
  }
}
