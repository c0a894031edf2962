import { slotEnd, slotOf, slotStart } from "@hamper/domain/scheduling/slot";
import { amountToCollectFils, type Stop, stopKey } from "@hamper/domain/stops/stop";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { defineScreen } from "../screen.ts";
import { hoursSince } from "../timing.ts";
import { words } from "../words.ts";
import { driveMinutes, isAtTheDoor } from "./at-the-door.ts";
import { type Driver, readStops, tap } from "./phone.ts";
import { wrongTaps } from "./wrong-taps.ts";

export const myStops = defineScreen<Stop, Driver>({
  read: readStops,
  label: ({ reference, leg, attempt, state }) => `${reference} ${leg} ${attempt} ${state}`,
  withinMinutes: 0,
  errands: {
    undoTap: {
      chance: 0.01,
      when: ({ lastTap }, me) => lastTap !== null && hoursSince(me, lastTap.at) * 60 < 5,
      run: (stop, me) => tap(me, stop, { kind: "undo", tapId: stop.lastTap?.id ?? "" }),
    },
    setOff: {
      when: (stop, me) => stop.state === "assigned" && me.clock.now().getTime() >= departureMs(stop, me),
      run: (stop, me) => tap(me, stop, { kind: "start" }),
    },
    ...wrongTaps,
    findNobody: {
      chance: 0.02,
      when: isAtTheDoor,
      run: (stop, me) => tap(me, stop, { kind: "fail", note: me.random.pick(words.missed) }),
    },
    arrive: {
      chance: 0.2,
      when: (stop, me) => stop.state === "started" && isAtTheDoor(stop, me),
      run: (stop, me) => tap(me, stop, { kind: "arrive" }),
    },
    collect: {
      when: (stop, me) => stop.leg === "pickup" && isAtTheDoor(stop, me),
      run: (stop, me) => tap(me, stop, { kind: "complete", bagCount: 1 + me.random.below(3) }),
    },
    missSameDay: {
      when: (stop, me) => endsSameDay(stop, me) && isLate(stop, me),
      run: deliver,
    },
    keepSameDay: { when: endsSameDay, run: deliver },
    deliver: { when: isAtTheDoor, run: deliver },
  },
});

function endsSameDay(stop: Stop, me: Driver): boolean {
  return stop.sameDay === true && isAtTheDoor(stop, me);
}

function isLate({ date, time, arrivedAt }: Stop, { clock }: Driver): boolean {
  return new Date(arrivedAt ?? clock.now()) > slotEnd(slotOf(date, time));
}

/** Decided once for each stop: some time in its slot, or after it. */
function departureMs(stop: Stop, { departures, random, lateShare }: Driver): number {
  const slot = slotOf(stop.date, stop.time);
  const length = slot.endMinute - slot.startMinute;
  const choose = (): number =>
    random.chance(lateShare) ? length + random.below(40) : random.below(length - 20) - driveMinutes;
  const departure = departures.get(stopKey(stop)) ?? slotStart(slot).getTime() + choose() * minuteMs;
  departures.set(stopKey(stop), departure);
  return departure;
}

function deliver(stop: Stop, me: Driver): Promise<unknown> {
  const { random, clock } = me;
  const amountFils = amountToCollectFils(stop, clock.now());
  const method = random.pick(["cash", "card_terminal"] as const);
  const payment = amountFils > 0 && random.chance(0.85) ? { method, amountFils } : undefined;
  return tap(me, stop, { kind: "complete", bagCount: stop.bagsExpected ?? 1, payment });
}
