import { ApiError } from "@hamper/domain/routes/client";
import type { Person, Step } from "./person.ts";

/** One thing that a person may do about a row on their screen. */
type Errand<Row, Me = Person> = {
  /** How likely they are to do it, decided once for each label. With none it is a duty, done whenever it applies. */
  chance?: number;
  when: (row: Row, me: Me) => boolean;
  run: (row: Row, me: Me) => Promise<unknown>;
};

export type Errands<Row, Me = Person> = Record<string, Errand<Row, Me>>;

type Definition<Row, Me> = {
  read: (me: Me) => Promise<Row[]>;
  /** Names a row as it now stands, such as "H-1001 ready". */
  label: (row: Row, me: Me) => string;
  /** How long they may take to get round to a row. They do not look again, so by then it may be stale. */
  withinMinutes: number;
  /** The first that applies is the one done, so the rare ones come before the duties. */
  errands: Errands<Row, Me>;
};

export type Screen<Me = Person> = {
  errands: Record<string, { chance?: number }>;
  /** Reads the screen and plans an errand for each row that needs one. It says how many it planned. */
  lookAt: (me: Me) => Promise<number>;
};

export function defineScreen<Row, Me extends Person = Person>(screen: Definition<Row, Me>): Screen<Me> {
  const errands = Object.entries(screen.errands);

  async function lookAt(me: Me): Promise<number> {
    let planned = 0;
    for (const row of await screen.read(me).catch(blankIfRefused)) {
      const about = screen.label(row, me);
      if (me.plan.habits.leavesAlone?.(about)) continue;
      const chosen = errands.find(
        ([name, { when, chance }]) => when(row, me) && wants(me, name, about, chance),
      );
      if (!chosen) continue;
      const [errand, { run }] = chosen;
      planned += 1;
      planErrand(me, me.random.below(screen.withinMinutes + 1), errand, about, () => run(row, me));
    }
    return planned;
  }

  return { errands: screen.errands, lookAt };
}

/** Errands that come of a mistake. People who are `careful` have none. */
export function mistakes<Row, Me extends Person = Person>(errands: Errands<Row, Me>): Errands<Row, Me> {
  const entries = Object.entries(errands).map(([name, errand]): [string, Errand<Row, Me>] => [
    name,
    { ...errand, when: (row, me) => !me.plan.habits.careful && errand.when(row, me) },
  ]);
  return Object.fromEntries(entries);
}

/** Has someone do a thing in so many minutes, and report what came of it. */
export function planErrand(
  me: Person,
  minutes: number,
  errand: string,
  about: string,
  run: () => Promise<unknown>,
): void {
  me.clock.after(minutes, async () =>
    me.report({ who: me.who, errand, about, outcome: await outcomeOf(run()) }),
  );
}

function wants(
  { plan: { habits }, random, decided }: Person,
  errand: string,
  about: string,
  usual?: number,
): boolean {
  const chance = habits.chances?.[errand] ?? usual;
  if (chance === undefined) return true;
  if (decided.has(`${errand} ${about}`)) return false;
  decided.add(`${errand} ${about}`);
  return random.chance(1 - (1 - chance) ** habits.whims);
}

async function outcomeOf(running: Promise<unknown>): Promise<Step["outcome"]> {
  try {
    await running;
    return "done";
  } catch (error) {
    if (error instanceof ApiError) return error.code;
    throw error;
  }
}

function blankIfRefused(error: unknown): never[] {
  if (error instanceof ApiError) return [];
  throw error;
}
