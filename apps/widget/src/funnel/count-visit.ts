import type { Flow } from "@hamper/domain/catalogue/flow";
import { linkTag } from "@hamper/domain/embedding/link-tags";
import type { Body } from "@hamper/domain/routes/call";
import { getLocale } from "@hamper/messages/runtime";
import { type Draft, useDraft } from "../draft.ts";
import { arrivalTags } from "../page-options.ts";
import { sendCount } from "./send-count.ts";

type Visit = NonNullable<Draft["visit"]>;

/** Counts a step, and any that were passed over, once for each visit. The server counts the booking itself. */
export function countStep(flow: Flow, step: number): void {
  if (step > 6) return;
  const visit = currentVisit(flow);
  const { step: after, language, obstacles } = visit;
  const switched = language === getLocale() ? undefined : { from: language, obstacles };
  if (step <= after && !switched) return;
  countVisit({ ...visit, step: Math.max(step, after), language: getLocale() }, { after, step, switched });
}

/** What has been counted is kept with the draft, where a reload finds it. */
export function countVisit(visit: Visit, news: Partial<Body<"POST /api/funnel/progress">>): void {
  const { flow, language, attribution } = visit;
  useDraft.setState({ visit });
  sendCount("progress", { ...news, flow, language, attribution });
}

/** How a visit began stands. A link with other tags begins another, so that each source has all of its steps. */
function currentVisit(flow: Flow): Visit {
  const { visit } = useDraft.getState();
  const tags = arrivalTags();
  const isKnown = (name: string): boolean => !linkTag.test(name) || tags[name] === visit?.attribution[name];
  if (visit && Object.keys(tags).every(isKnown)) return visit;

  // A referrer's path may be personal, and one of our own pages is none.
  const { host } = new URL(document.referrer || location.href);
  const from = host === location.host ? {} : { [parent === window ? "referrer" : "site"]: host };
  return {
    flow,
    language: getLocale(),
    attribution: { ...from, ...tags },
    step: 0,
    obstacles: [],
    areaIds: [],
  };
}
