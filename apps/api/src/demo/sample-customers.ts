import { areaLabel } from "@hamper/domain/areas/area-label";
import { defaultAreas } from "@hamper/domain/areas/default-areas";
import { Random } from "@hamper/domain/solver/random";
import type { Household } from "../simulation/people/plan.ts";
import { words } from "../simulation/people/words.ts";

const families = [
  ["Mariam Fatima Noura Ahmed Khalid Saeed Hessa Omar", "Mansoori Suwaidi Nuaimi Hashimi Falasi Ketbi"],
  ["Priya Anjali Rahul Arjun Deepa Vikram Sana Farhan", "Menon Sharma Iyer Kapoor Qureshi Patel"],
  ["Emma Oliver Sophie James Hannah Liam Chloe Tom", "Walsh Bennett Murray Clarke Hughes Foster"],
  ["Rania Karim Dina Tarek Nadine Youssef Lina Sami", "Khoury Mansour Saleh Nassar Farouk Aziz"],
].map((names) => names.map((list) => list.split(" ")));

const neighbourhoods: Record<string, string[]> = {
  "Dubai Marina": ["Marina Gate 1", "Princess Tower", "Marina Promenade", "Silverene Tower B"],
  "Jumeirah Beach Residence (JBR)": ["Sadaf 4", "Murjan 2", "Rimal 5"],
  "Jumeirah Lake Towers (JLT)": ["Goldcrest Views", "Lake Terrace", "Green Lakes 2"],
  "The Greens": ["Al Ghozlan 3", "The Links East"],
  "Al Barsha": ["Al Murad Tower", "Barsha Oasis"],
  "Jumeirah Village Circle (JVC)": ["Belgravia 2", "Diamond Views 3"],
  "Dubai Hills Estate": ["Park Heights 1", "Mulberry 2"],
  "Business Bay": ["Executive Tower H", "Churchill Residency"],
  "Downtown Dubai": ["Burj Views A", "South Ridge 3", "The Lofts East"],
};
const servedAreas = defaultAreas.filter(({ name }) => name in neighbourhoods);

const households: Household[] = Array.from({ length: 225 }, (_, index) => {
  const random = new Random(7000 + index);
  const [firstNames = [], lastNames = []] = random.pick(families);
  const [firstName, lastName] = [random.pick(firstNames), random.pick(lastNames)];
  const area = random.pick(servedAreas);
  const near = (degrees: number): number => Number((degrees + (random.fraction() - 0.5) / 150).toFixed(5));
  return {
    customerDetails: {
      firstName,
      lastName,
      phoneNumber: samplePhone(100 + index),
      email: `${firstName}.${lastName}@example.com`.toLowerCase(),
      comments: random.chance(0.12) ? random.pick(words.instructions) : "",
    },
    address: {
      street: random.pick(neighbourhoods[area.name] ?? []),
      area: areaLabel(area),
      details: `Flat ${1 + random.below(32)}0${1 + random.below(8)}`,
      location: { lat: near(area.latitude), lng: near(area.longitude) },
    },
  };
});

/** A few of them place most of the orders, so they are listed again. */
export const regulars = [
  ...households.slice(45),
  ...households.slice(45, 85),
  ...households.slice(45, 85),
  ...households.slice(45, 85),
];

/** They have never booked before the last days. */
export const newcomers = households.slice(0, 45);

/** Numbers that begin 050 000, so that a tap on Call is unlikely to ring anyone. */
export function samplePhone(index: number): string {
  return `+97150000${String(index).padStart(4, "0")}`;
}
