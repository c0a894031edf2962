import { randomInt } from "node:crypto";
import type { Example } from "./example.ts";

/** For what must be new each time, such as a ticket. */
export function serial(): number {
  return randomInt(100_000, 1_000_000);
}

export function newPhone(): string {
  return `0559${serial()}`;
}

export function csvFile(name: string, ...lines: string[]): Example["file"] {
  return { name, type: "text/csv", content: lines.join("\n") };
}
