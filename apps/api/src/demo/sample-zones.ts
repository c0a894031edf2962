import { defaultAreas } from "@hamper/domain/areas/default-areas";
import type { LocalRates, ZoneWithAreas } from "@hamper/domain/zones/zone";

/** The further the van goes, the more it costs. */
export const sampleZones: ZoneWithAreas[] = [
  zone(
    { id: "barsha", name: "Barsha and the Hills", nameAr: "البرشاء والتلال" },
    { minimumOrderFils: 3000, deliveryFeeFils: 500, freeDeliveryAboveFils: 7500 },
    ["Al Quoz", "Al Barsha", "Al Barsha South", "Dubai Hills Estate", "Jumeirah Village Circle (JVC)"],
  ),
  zone(
    { id: "marina", name: "Marina and JLT", nameAr: "المارينا وأبراج البحيرات" },
    { minimumOrderFils: 4000, deliveryFeeFils: 1000, freeDeliveryAboveFils: 10_000 },
    ["Dubai Marina", "Jumeirah Beach Residence (JBR)", "Jumeirah Lake Towers (JLT)", "The Greens"],
  ),
  zone(
    { id: "downtown", name: "Downtown", nameAr: "وسط المدينة" },
    { minimumOrderFils: 6000, deliveryFeeFils: 1500, freeDeliveryAboveFils: 15_000 },
    ["Downtown Dubai", "Business Bay", "Dubai International Financial Centre (DIFC)"],
  ),
];

function zone(
  names: Pick<ZoneWithAreas, "id" | "name" | "nameAr">,
  rates: LocalRates,
  areaNames: string[],
): ZoneWithAreas {
  const areaIds = defaultAreas.filter(({ name }) => areaNames.includes(name)).map(({ id }) => id);
  return { ...names, ...rates, weekdays: [0, 1, 2, 3, 4, 5, 6], areaIds };
}
