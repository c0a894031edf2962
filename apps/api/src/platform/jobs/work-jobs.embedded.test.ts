import { expect, onTestFinished, test, vi } from "vitest";
import { freshInstallation } from "../../testing/installation.ts";
import { enqueue } from "./job.ts";
import { arrangeQueues } from "./queues.ts";
import { workJobs } from "./work-jobs.ts";

const log = { warn: () => {}, error: () => {} };
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** The embedded database runs in this process, so it and the queue both keep the pretended time. */
async function openAt(time, ...jobs) {
  vi.useFakeTimers({
    now: new Date(`${time}+04:00`),
    toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
    shouldAdvanceTime: true,
  });
  const installation = await freshInstallation();
  onTestFinished(async () => {
    await installation.close();
    vi.useRealTimers();
  });
  await arrangeQueues(installation.queue, jobs);
  return { installation, queue: installation.queue, work: () => workJobs(installation, log, jobs) };
}

const nightly = () => ({ name: "nightly", cron: "30 3 * * *", run: vi.fn(async () => {}) });

test("what fell due over three nights with the machine off runs once, at start", async () => {
  const job = nightly();
  const { queue, work } = await openAt("2027-01-11T20:00", job);
  await work();
  await queue.stop();
  expect(job.run).toHaveBeenCalledTimes(0);

  vi.setSystemTime(new Date("2027-01-14T08:00+04:00"));
  await queue.start();
  await work();
  await pass(15);
  expect(job.run).toHaveBeenCalledTimes(1);

  await pass(60);
  expect(job.run).toHaveBeenCalledTimes(1);
});

test("what fell due while a laptop slept runs when it wakes", async () => {
  const job = nightly();
  const { work } = await openAt("2027-01-11T20:00", job);
  await work();

  vi.setSystemTime(new Date("2027-01-12T08:00+04:00"));
  await pass(45);

  expect(job.run).toHaveBeenCalledTimes(1);
});

test("a schedule that an earlier release stored is caught up at the first start", async () => {
  const job = nightly();
  const { queue, work } = await openAt("2027-01-12T08:00", job);
  await queue.schedule(job.name, job.cron, null, { tz: "Asia/Dubai" });

  await work();
  await pass(15);

  expect(job.run).toHaveBeenCalledTimes(1);
});

test("changed options reach a queue that exists, and the jobs that wait in it", async () => {
  const { queue } = await openAt("2027-01-11T20:00");
  await queue.createQueue("charge", { retryLimit: 1, expireInSeconds: 60 });
  await queue.send("charge", { orderId: "1" }, { startAfter: new Date("2027-01-12T00:00Z") });

  await arrangeQueues(queue, [{ name: "charge", options: { retryLimit: 7 } }]);

  const options = { retryLimit: 7, expireInSeconds: 21_600, heartbeatSeconds: 20, deadLetter: "given-up" };
  expect(await queue.getQueue("charge")).toMatchObject(options);
  expect(await queue.findJobs("charge")).toMatchObject([
    { ...options, data: { orderId: "1" }, startAfter: new Date("2027-01-12T00:00Z") },
  ]);
});

test.each([
  ["in lanes", { lanes: 12 }],
  ["by the clock, with no retries", { cron: "30 3 * * *", options: { retryLimit: 0 } }],
  ["with a long wait between retries", { options: { retryDelay: 60, retryBackoff: true } }],
])("a job that a dead server held runs again in under a minute: %s", async (_, kind) => {
  const job = { name: "held", run: vi.fn(async () => {}), ...kind };
  const { installation, queue, work } = await openAt("2027-01-11T20:00", job);
  await enqueue(installation, installation.db, job, { lane: "a" });
  expect(await queue.fetch(job.name)).toHaveLength(1);

  await work();
  await pass(10);
  expect(job.run).toHaveBeenCalledTimes(0);
  await pass(49);
  expect(job.run).toHaveBeenCalledTimes(1);
});

test("a job that failed by itself keeps its long wait", async () => {
  const job = {
    name: "patient",
    options: { retryDelay: 120 },
    run: vi.fn().mockRejectedValue(new Error("Down")),
  };
  const { installation, work } = await openAt("2027-01-11T20:00", job);
  await enqueue(installation, installation.db, job, {});

  await work();
  await pass(60);

  expect(job.run).toHaveBeenCalledTimes(1);
});

test("a long job that is alive is not run twice, nor joined by its next run on another server", async () => {
  let finish = () => {};
  const job = { name: "long", cron: "* * * * *", run: vi.fn(async () => {}) };
  job.run.mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)));
  const { queue, work } = await openAt("2027-01-11T20:00:05", job);
  await Promise.all([work(), work()]);

  await pass(200);
  const [first, ...later] = await queue.findJobs(job.name);
  expect(job.run).toHaveBeenCalledTimes(1);
  finish();

  expect(first).toMatchObject({ state: "active", retryCount: 0 });
  expect(new Set(later.map(({ state }) => state))).toEqual(new Set(["created"]));
});

test("a lane's backlog drains without pauses beside a lane that hangs, and idle lanes cost one query a second", async () => {
  let release = () => {};
  const hang = new Promise((resolve) => (release = resolve));
  const done = [];
  const job = {
    name: "laned",
    lanes: 12,
    run: async (_, { lane }) => (lane === "stuck" ? hang : done.push(lane)),
  };
  const { installation, queue, work } = await openAt("2027-01-11T20:00", job);
  await work();
  const queries = vi.spyOn(queue.getDb(), "executeSql");
  await pass(10);
  const looks = queries.mock.calls.filter(([text]) => text.includes("j.name = 'laned'")).length;

  for (const lane of [...Array(15).fill("stuck"), ...Array(40).fill("busy")]) {
    await enqueue(installation, installation.db, job, { lane });
  }
  await pass(3);
  const drained = done.length;
  release();

  expect(drained).toBe(40);
  expect(looks).toBeGreaterThan(8);
  expect(looks).toBeLessThan(30);
});
