import { defaultAreas } from "@hamper/domain/areas/default-areas";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { Random } from "@hamper/domain/solver/random";
import { samplePhone } from "./sample-laundry.ts";

export type SampleCustomer = Pick<BookingInput, "customerDetails" | "address">;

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

export const sampleCustomers: SampleCustomer[] = Array.from({ length: 260 }, (_, index) => {
  const random = new Random(7000 + index);
  const [firstNames = [], lastNames = []] = random.pick(families);
  const [firstName, lastName] = [random.pick(firstNames), random.pick(lastNames)];
  const { name: area, latitude, longitude } = random.pick(servedAreas);
  const near = (degrees: number): number => Number((degrees + (random.fraction() - 0.5) / 150).toFixed(5));
  return {
    customerDetails: {
      firstName,
      lastName,
      phoneNumber: samplePhone(100 + index),
      email: `${firstName}.${lastName}@example.com`.toLowerCase(),
      comments: random.chance(0.12)
        ? random.pick([
            "Please ring, the baby may be asleep.",
            "Light starch on the shirts.",
            "No fragrance.",
          ])
        : "",
    },
    address: {
      street: random.pick(neighbourhoods[area] ?? []),
      area,
      details: `Flat ${1 + random.below(32)}0${1 + random.below(8)}`,
      location: { lat: near(latitude), lng: near(longitude) },
    },
  };
});
