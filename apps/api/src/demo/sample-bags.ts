import type { Random } from "@hamper/domain/solver/random";
import type { Counted } from "../simulation/people/plan.ts";
import { garment } from "./sample-prices.ts";

/** A bag holds several of one everyday garment, and a few of another. The commoner are listed again. */
const usual: Record<string, { many: string[]; few: string[] }> = {
  "clean-iron": {
    many: ["Shirt", "Shirt", "Shirt", "Kandura", "Kandura", "Abaya", "Blouse"],
    few: ["Trousers", "Trousers", "Trousers", "Ghutra", "Suit", "Suit", "Dress", "Sheila", "Jacket", "Saree"],
  },
  "ironing-only": {
    many: ["Shirt", "Shirt", "Shirt", "Kandura", "Kandura", "T-shirt"],
    few: ["Trousers", "Trousers", "School uniform", "Ghutra", "Double bed sheet"],
  },
};

/** What the shop finds in a bag for this service. */
export function countSampleBag(serviceId: string, random: Random): Counted[] {
  const some = (names: string[], least: number, most: number): Counted =>
    garment(serviceId, random.pick(names), least + random.below(most - least + 1));
  const garments = usual[serviceId];
  if (garments) return [some(garments.many, 3, 7), some(garments.few, 1, 3)];
  switch (serviceId) {
    case "duvets-bulky":
      return random.chance(0.25)
        ? [garment(serviceId, "Carpet", random.pick([2.4, 3.68, 6, 7.5]))]
        : [some(["Duvet", "Duvet", "Duvet", "Blanket", "Pillow"], 1, 2)];
    case "sneakers-cleaning":
      return [some(["Sneakers"], 1, 2)];
    default:
      return [{ id: serviceId, grams: 3000 + 100 * random.below(70) }];
  }
}
