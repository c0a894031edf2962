import { amountToCollectFils, type Stop } from "@hamper/domain/stops/stop";
import type { Tap } from "@hamper/domain/stops/tap";
import { type Errands, mistakes, planErrand } from "../screen.ts";
import { isAtTheDoor } from "./at-the-door.ts";
import { type Driver, goOffline, signInDriver, tap } from "./phone.ts";

const owesAtTheDoor = (stop: Stop, me: Driver): boolean =>
  stop.leg === "delivery" && isAtTheDoor(stop, me) && amountToCollectFils(stop, me.clock.now()) > 500;

/** What goes wrong at a door with no signal. */
export const wrongTaps: Errands<Stop, Driver> = mistakes({
  undoAndDeliverAgain: {
    chance: 0.04,
    when: owesAtTheDoor,
    async run(stop, me): Promise<void> {
      goOffline(me, 5 + me.random.below(60));
      const tapId = await tap(me, stop, handover(stop, me, 500));
      await tap(me, stop, { kind: "undo", tapId });
      await tap(me, stop, handover(stop, me, 0));
    },
  },
  deliverTwice: {
    chance: 0.04,
    when: owesAtTheDoor,
    async run(stop, me): Promise<void> {
      goOffline(me, 5);
      for (const short of [me.random.pick([0, 500]), 0]) await tap(me, stop, handover(stop, me, short));
    },
  },
  deliverOneBagTooMany: {
    chance: 0.02,
    when: (stop, me) => stop.leg === "delivery" && isAtTheDoor(stop, me),
    run: (stop, me) => tap(me, stop, { kind: "complete", bagCount: (stop.bagsExpected ?? 1) + 1 }),
  },
  countNoBags: {
    chance: 0.01,
    when: isAtTheDoor,
    run: (stop, me) => tap(me, stop, { kind: "complete", bagCount: 0 }),
  },
  leaveWithTapsUnsent: { chance: 0.015, when: isAtTheDoor, run: leaveWithTapsUnsent },
});

function handover(stop: Stop, { clock }: Driver, shortFils: number): Tap["deed"] {
  const amountFils = amountToCollectFils(stop, clock.now()) - shortFils;
  const payment = amountFils > 0 ? ({ method: "cash", amountFils } as const) : undefined;
  return { kind: "complete", bagCount: stop.bagsExpected ?? 1, payment };
}

/** The owner deactivates them before their phone has signal again, and takes them back an hour later. */
async function leaveWithTapsUnsent(stop: Stop, me: Driver): Promise<void> {
  const { employer, id, who } = me;
  const setActive = (active: boolean): Promise<unknown> =>
    employer.api("PATCH /api/technicians/:id", { params: { id }, body: { active } });
  const comeBack = (minutes: number): void =>
    planErrand(employer, minutes, "reactivateDriver", who.name, () =>
      setActive(true)
        .then(() => signInDriver(me))
        .catch((error) => {
          comeBack(10);
          throw error;
        }),
    );

  goOffline(me, 10);
  await tap(me, stop, handover(stop, me, 0));
  planErrand(employer, 2, "deactivateDriver", who.name, () => setActive(false));
  comeBack(60);
}
