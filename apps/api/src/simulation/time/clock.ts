import { minuteMs } from "@hamper/domain/time/dubai-time";

export type Task = () => Promise<unknown>;

/** Time that jumps from one task to the next. Tasks never overlap, and those due together keep their order. */
export type Clock = {
  now: () => Date;
  at: (when: Date, task: Task) => void;
  after: (minutes: number, task: Task) => void;
  /** For ever, starting one interval from now. */
  every: (minutes: number, task: Task) => void;
  runUntil: (end: Date) => Promise<void>;
};

export function createClock(start: Date): Clock {
  let nowMs = start.getTime();
  const agenda: { dueMs: number; task: Task }[] = [];

  function at(when: Date, task: Task): void {
    const dueMs = Math.max(nowMs, when.getTime());
    agenda.splice(agenda.findLastIndex((entry) => entry.dueMs <= dueMs) + 1, 0, { dueMs, task });
  }

  function after(minutes: number, task: Task): void {
    at(new Date(nowMs + minutes * minuteMs), task);
  }

  function every(minutes: number, task: Task): void {
    after(minutes, () => {
      every(minutes, task);
      return task();
    });
  }

  async function runUntil(end: Date): Promise<void> {
    for (let next = agenda[0]; next && next.dueMs <= end.getTime(); next = agenda[0]) {
      agenda.shift();
      nowMs = next.dueMs;
      await next.task();
    }
    nowMs = end.getTime();
  }

  return { now: () => new Date(nowMs), at, after, every, runUntil };
}
