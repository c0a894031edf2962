import { m } from "@hamper/messages";

/** "15 minutes" or "3 hours", to follow "in". It is rounded up, so that whoever waits that long gets through. */
export function describeWait(seconds: number): string {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  return minutes === 60 || minutes > 90
    ? m.wait_hours({ count: Math.ceil(minutes / 60) })
    : m.wait_minutes({ count: minutes });
}

/** "45 min" or "2 h 15 min". */
export function describeMinutes(minutes: number): string {
  return minutes < 60
    ? m.planner_minutes({ minutes })
    : m.planner_duration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
