import type { Database } from "../database/database.ts";
import type { Installation, Reaction } from "../installation/installation.ts";

/** Something that happens in one area, and that areas above it may care about. */
export type Event<Facts> = {
  name: string;
  /** Never set: it ties the event to the type of its facts. */
  facts?: Facts;
};

export function defineEvent<Facts>(name: string): Event<Facts> {
  return { name };
}

/** Runs the event's reactions in turn, inside the transaction. They commit with it, or not at all. */
export async function publish<Facts>(
  installation: Installation,
  tx: Database,
  event: Event<Facts>,
  facts: NoInfer<Facts>,
): Promise<void> {
  const reactions = installation.reactions.get(event.name);
  if (!reactions) throw new Error(`reactions.ts does not list the event "${event.name}"`);
  for (const react of reactions) await react(installation, tx, facts as never);
}

export function on<Facts>(
  event: Event<Facts>,
  reactions: Reaction<NoInfer<Facts>>[],
): [string, Reaction<never>[]] {
  return [event.name, reactions];
}
