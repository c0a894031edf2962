import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import { bestPlace } from "@hamper/domain/planner/best-place";
import type { CrewMember, Day } from "@hamper/domain/planner/day";
import { canMoveByHand, moveByHand } from "@hamper/domain/planner/move-by-hand";
import type { PlanChange } from "@hamper/domain/planner/plan-change";
import type { PlannedDay } from "@hamper/domain/planner/planned-day";
import { proposeEdit } from "@hamper/domain/planner/propose-edit";
import { editBetween } from "@hamper/domain/planner/route-edit";
import type { DayShift } from "@hamper/domain/planner/shift";
import { solve } from "@hamper/domain/solver/solve";
import { addDays, dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { newKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen, mistakes } from "../screen.ts";

/** The planner, for today or tomorrow. By the time that they act, the day may have moved on. */
export const routePlanner = defineScreen<PlannedDay>({
  async read({ api, clock, random }): Promise<PlannedDay[]> {
    const date = random.chance(0.3) ? addDays(dubaiDate(clock.now()), 1) : undefined;
    return [await api("GET /api/planner/day", { query: { date } })];
  },
  label: ({ day }, { clock }) => `the plan of ${day.date}, at minute ${dubaiMinute(clock.now())}`,
  withinMinutes: 10,
  errands: {
    setShop: {
      chance: 0.02,
      when: ({ hasShop }) => !hasShop,
      run: (_, { api }) => api("PATCH /api/planner/settings", { body: { shop: { lat: 25.13, lng: 55.22 } } }),
    },
    sendSickDriverHome: {
      chance: 0.03,
      when: ({ day }) => day.crew.some((member) => isBusy(day, member)),
      run: ({ day }, me) =>
        changeShift(me, day, me.random.pick(day.crew.filter((member) => isBusy(day, member))), "off"),
    },
    ...mistakes<PlannedDay>({
      undoPlanChange: {
        chance: 0.03,
        when: ({ changes }) => changes.some(({ isUndone }) => !isUndone),
        run: ({ changes }, { api }) =>
          api("POST /api/planner/changes/:id/undo", {
            params: { id: changes.find(({ isUndone }) => !isUndone)?.id ?? "" },
          }),
      },
    }),
    placeLateOrder: {
      chance: 0.1,
      when: ({ day }) => waitingIds(day).length > 0,
      run: ({ day }, me) => change(me, day, { kind: "place", stopIds: waitingIds(day) }),
    },
    shortenShift: {
      chance: 0.02,
      when: ({ day }) => day.crew.length > 0,
      run: ({ day }, me) => changeShift(me, day, me.random.pick(day.crew), "10:00-15:00"),
    },
    bringDriverBack: {
      chance: 0.05,
      when: ({ day }) => day.crew.some(({ shift }) => shift !== "usual"),
      run: ({ day }, me) =>
        changeShift(me, day, me.random.pick(day.crew.filter(({ shift }) => shift !== "usual")), "usual"),
    },
    dragStop: { chance: 0.06, when: ({ day }) => day.stops.length > 0 && day.vans.length > 0, run: dragStop },
    improveRoutes: { chance: 0.1, when: ({ day }) => day.stops.length > 0, run: improveRoutes },
  },
});

function isBusy({ stops }: Day, { technicianId, shift }: CrewMember): boolean {
  return shift !== "off" && stops.some((stop) => stop.technicianId === technicianId);
}

function waitingIds({ stops }: Day): string[] {
  return stops.flatMap(({ id, technicianId, obstacle }) => (technicianId || obstacle ? [] : id));
}

function change({ api, random }: Person, { date }: Day, made: PlanChange): Promise<unknown> {
  return api("POST /api/planner/changes", { body: { key: newKey(random), date, change: made } });
}

function changeShift(
  me: Person,
  day: Day,
  { technicianId, shift: was }: CrewMember,
  shift: DayShift,
): Promise<unknown> {
  const coverId = me.random.chance(0.3)
    ? day.vans.find((van) => van.technicianId !== technicianId)?.technicianId
    : undefined;
  return change(me, day, { kind: "shift", technicianId, was, shift, coverId });
}

async function dragStop({ day }: PlannedDay, me: Person): Promise<unknown> {
  const plan = appliedPlan(day);
  const stop = me.random.below(day.stops.length);
  const place = me.random.chance(0.2) ? null : bestPlace(plan, stop, [me.random.below(day.vans.length)]);
  if (!canMoveByHand(plan, stop)) return;
  return change(me, day, { kind: "edit", ...editBetween(plan, moveByHand(plan, stop, place ?? null)) });
}

/** The server's search runs for a time, so its answer would not follow from the seed. This one counts its steps. */
async function improveRoutes({ day }: PlannedDay, me: Person): Promise<unknown> {
  const request = { date: day.date, scope: "all", freePinned: me.random.chance(0.5) } as const;
  const edit = await proposeEdit(day, request, null, async (problem) => solve(problem, { iterations: 128 }));
  return change(me, day, { kind: "improve", ...edit });
}
