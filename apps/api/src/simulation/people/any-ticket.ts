import type { Person } from "./person.ts";

/** A number of the old system's. There are few enough that one is sometimes taken already. */
export function anyTicket({ random }: Person): string {
  return `T${100 + random.below(60)}`;
}
