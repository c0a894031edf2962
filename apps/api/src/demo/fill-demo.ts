import { randomUUID } from "node:crypto";
import { Random } from "@hamper/domain/solver/random";
import { addDays, dubaiDate, dubaiInstant, hourMs } from "@hamper/domain/time/dubai-time";
import { sql } from "drizzle-orm";
import { buildApp } from "../app.ts";
import { eraseOldPhotos } from "../dispatch/stops/proofs.ts";
import { setUpLink } from "../identity/accounts/set-up.ts";
import { partnerNamed } from "../identity/partners/partner.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { giveUpJob } from "../platform/jobs/run-job.ts";
import { injectInto, type Network } from "../simulation/people/network.ts";
import { hireTeam } from "../simulation/people/open-laundry.ts";
import { tokenIn } from "../simulation/people/token-in.ts";
import { createClock } from "../simulation/time/clock.ts";
import { type JobRun, workOnClock } from "../simulation/time/work-on-clock.ts";
import { addLatestNews } from "./add-latest-news.ts";
import { askForAreas } from "./ask-for-areas.ts";
import { bookNewcomers } from "./book-newcomers.ts";
import { demoJobs } from "./demo-jobs.ts";
import { leaveWorkWaiting } from "./leave-work-waiting.ts";
import { putVansOut } from "./put-vans-out.ts";
import { historyDays, samplePlan } from "./sample-laundry.ts";
import { sampleTerms } from "./sample-terms.ts";
import { sampleZones } from "./sample-zones.ts";
import { settleWithChannels } from "./settle-with-channels.ts";
import { startWork } from "./start-work.ts";
import { switchOver } from "./switch-over.ts";

type Options = { days?: number; onDay?: (day: number) => void };

/**
 * Has the simulation's people run a sample laundry in an empty installation, through its API, for so many days
 * up to now. `onDay` hears each of them begin, counting from 1.
 */
export async function fillDemo(
  opened: Installation,
  { days = historyDays, onDay }: Options = {},
): Promise<void> {
  const end = opened.now();
  const firstDay = addDays(dubaiDate(end), 1 - days);
  const clock = createClock(dubaiInstant(firstDay, 6 * 60));
  const { id: partnerId } = await partnerNamed(opened.db, undefined);
  const jobs = demoJobs(partnerId);
  const installation = workOnClock(clock, { jobs, everyMinutes: 12 * 60, report: stopIfFailed })(opened);
  const app = buildApp(installation);

  const setUpToken = tokenIn((await setUpLink(installation, partnerId)) ?? "");
  const surroundings = {
    random: new Random(1),
    clock,
    network: withoutKeys(injectInto(() => app)),
    newLinks: new Map(),
    signsInByClick: opened.config.demo,
    report: (): void => {},
  };
  const leftAlone = new Set<string>();
  const team = await hireTeam({ ...surroundings, plan: samplePlan(setUpToken, dubaiDate(end), leftAlone) });
  await team.owner.api("PUT /api/zones", { body: { zones: sampleZones } });
  await team.owner.api("PATCH /api/terms", { body: sampleTerms });
  for (const reference of await switchOver(team)) leftAlone.add(reference);
  const book = bookNewcomers(team, leftAlone);
  await settleWithChannels(team);
  startWork(team);
  leaveWorkWaiting(team, book, end);
  putVansOut(team, end);
  addLatestNews(team, book, end);
  // Something harmless for System status to retry.
  clock.at(new Date(end.getTime() - 3 * hourMs), () =>
    giveUpJob(installation, { id: randomUUID(), job: eraseOldPhotos.name, data: null }),
  );
  for (let day = 0; day < days; day++)
    clock.at(dubaiInstant(addDays(firstDay, day)), async () => onDay?.(day + 1));

  // Plans that were made for empty tables would slow everything down.
  const analyze = (): Promise<unknown> => opened.db.execute(sql`analyze`);
  for (const day of [5, 16]) clock.after(day * 24 * 60, analyze);

  await clock.runUntil(end);
  await askForAreas(team);
  for (const job of jobs) await job.run(installation, undefined as never);
  await app.close();
  await analyze();
}

/** No answer is lost here, so none is worth the time that it takes to keep it. */
function withoutKeys(network: Network): Network {
  return ({ headers: { "idempotency-key": _key, ...headers }, ...sent }) => network({ ...sent, headers });
}

function stopIfFailed({ error }: JobRun): void {
  if (error) throw error;
}
