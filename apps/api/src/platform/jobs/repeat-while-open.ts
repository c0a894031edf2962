import type { PgBoss } from "pg-boss";

export function repeatWhileOpen(queue: PgBoss, seconds: number, step: () => void): void {
  const timer = setInterval(step, seconds * 1000).unref();
  queue.once("stopped", () => clearInterval(timer));
}
