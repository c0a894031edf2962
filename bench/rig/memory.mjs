import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

/** A process's resident megabytes before some work, and at their peak during it. */
export async function memoryDuring(pid, work) {
  const megabytes = async () => {
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", `${pid}`]);
    return Math.round(stdout / 1024);
  };
  const idle = await megabytes();
  let [peak, isOver] = [idle, false];
  const watch = async () => {
    for (; !isOver; await setTimeout(250)) peak = Math.max(peak, await megabytes());
  };
  const end = () => {
    isOver = true;
  };
  const [result] = await Promise.all([work().finally(end), watch()]);
  return { idle, peak, result };
}
