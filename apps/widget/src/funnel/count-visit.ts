import type { Flow } from "@hamper/domain/catalogue/flow";
import { linkTag } from "@hamper/domain/embedding/link-tags";
import type { Body } from "@hamper/domain/routes/call";
import { getLocale } from "@hamper/messages/runtime";
import { type Draft, useDraft } from "../draft.ts";
import { pageOptions } from "../page-options.ts";
import { sendCount } from "./send-count.ts";

type Visit = NonNullable<Draft["visit"]>;

/** Counts a step, and any that were passed over, once for each draft. The server counts the booking itself. */
export function countStep(flow: Flow, step: number): void {
  const after = useDraft.getState().visit?.step ?? 0;
  if (step > after && step < 7) countVisit({ flow, step }, { after, step });
}

export function countVisit(change: Visit, news: Partial<Body<"POST /api/funnel/progress">>): void {
  const attribution = attributionOfVisit();
  noteVisit({ ...change, attribution });
  sendCount("progress", { ...news, flow: change.flow, language: getLocale(), attribution });
}

/** What has been counted is kept with the draft, where a reload finds it. */
export function noteVisit(change: Visit): void {
  useDraft.setState(({ visit }) => ({ visit: { ...visit, ...change } }));
}

/** The server picks the tags out of this. How a visit began stands, until a tagged link brings it back. */
export function attributionOfVisit(): object {
  const isTagged = Object.keys(pageOptions).some((name) => linkTag.test(name));
  // One of our own pages is no referrer, and without its origin it names none.
  const from = { [parent === window ? "referrer" : "site"]: document.referrer.replace(location.origin, "") };
  return (!isTagged && useDraft.getState().visit?.attribution) || { ...from, ...pageOptions };
}
