import { otherSources } from "../attribution/traffic-source.ts";
import { flows } from "../catalogue/flow.ts";
import { obstacles } from "../embedding/obstacles.ts";
import { groupBy } from "../group-by.ts";
import type { Funnel, FunnelTotals, Share } from "./funnel.ts";
import { maxSourcesListed } from "./limits.ts";
import { type Segment, totalOf } from "./segment.ts";
import { countedSteps, stepNames } from "./steps.ts";

export function summariseFunnel(segments: Segment[]): Omit<Funnel, "from" | "to" | "areas"> {
  return {
    totals: totalsOf(segments),
    flows: flows.map((flow) => {
      const own = segments.filter((segment) => segment.flow === flow);
      const reached = (index: number): number => totalOf(own, countedSteps[index] ?? "booked");
      return { flow, steps: stepNames[flow].map((step, index) => ({ step, reached: reached(index) })) };
    }),
    reasons: obstacles.map((reason) => {
      const met = totalOf(segments, reason);
      // A visit may meet its obstacle before the period, and book within it.
      return { reason, met, left: Math.max(0, met - totalOf(segments, `overcame_${reason}`)) };
    }),
    sources: sourcesOf(segments),
    languages: sharesOf(segments, ({ language }) => language),
    devices: sharesOf(segments, ({ device }) => device ?? "").filter(({ name }) => name),
  };
}

function sourcesOf(segments: Segment[]): Share[] {
  const best = sharesOf(segments, ({ source }) => source).slice(0, maxSourcesListed);
  const listed = new Set(best.map(({ name }) => name));
  return sharesOf(segments, ({ source }) => (listed.has(source) ? source : otherSources));
}

/** The best earners first. */
function sharesOf(segments: Segment[], nameOf: (segment: Segment) => string): Share[] {
  return [...groupBy(segments, nameOf)]
    .map(([name, group]) => ({ name, ...totalsOf(group) }))
    .sort((a, b) => b.revenueFils - a.revenueFils || b.booked - a.booked || b.started - a.started);
}

function totalsOf(segments: Segment[]): FunnelTotals {
  return {
    started: totalOf(segments, "step1"),
    booked: totalOf(segments, "booked"),
    delivered: totalOf(segments, "delivered"),
    revenueFils: totalOf(segments, "revenueFils"),
  };
}
