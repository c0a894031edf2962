import type { Random } from "@hamper/domain/solver/random";
import type { ZoneWithAreas } from "@hamper/domain/zones/zone";
import type { Person } from "../person.ts";
import { defineScreen, planErrand } from "../screen.ts";
import { today } from "../timing.ts";

export const zones = defineScreen<ZoneWithAreas[]>({
  read: async ({ api }) => [await api("GET /api/zones")],
  label: (_, me) => `zones on ${today(me)}`,
  withinMinutes: 200,
  errands: {
    changeZones: { chance: 0.1, when: () => true, run: (shown, me) => save(me, anyZones(me.random), shown) },
    deleteZoneByMistake: {
      chance: 0.05,
      when: (shown) => shown.length > 0,
      async run(shown, me): Promise<void> {
        const left = await save(me, shown.slice(1), shown);
        planErrand(me, me.random.below(120), "undoZones", "zones", () => save(me, shown, left));
      },
    },
  },
});

/** Al Barsha is in one or the other. Each leaves out a day or two. */
export function anyZones(random: Random): ZoneWithAreas[] {
  const zone = (name: string, areaIds: string[]): ZoneWithAreas => {
    const daysOff = [random.below(7), random.below(7)];
    return {
      ...{ id: name.toLowerCase(), name, nameAr: "", areaIds },
      weekdays: [0, 1, 2, 3, 4, 5, 6].filter((day) => !daysOff.includes(day)),
      minimumOrderFils: random.pick([0, 4444, 8000]),
      deliveryFeeFils: random.pick([0, 975, 2000]),
      freeDeliveryAboveFils: random.pick([null, 6500, 10_000]),
    };
  };
  const [near, far] = random.chance(0.7) ? [["dubai-al-barsha"], []] : [[], ["dubai-al-barsha"]];
  return [zone("Far", ["sharjah-al-majaz", ...far]), zone("Near", near)];
}

function save({ api }: Person, zones: ZoneWithAreas[], was: ZoneWithAreas[]): Promise<ZoneWithAreas[]> {
  return api("PUT /api/zones", { body: { zones, was: { zones: was } } });
}
