import { lateHours } from "../people/owner/opening-hours.ts";
import type { Habits, Household, LaundryPlan, Staff } from "../people/plan.ts";

type Character = Pick<LaundryPlan, "slug" | "name" | "settings"> & { stopsPerHour: number };

/** Few letters, since the mail stand-in takes a tenth of a second for each. */
const messageChannels: LaundryPlan["settings"]["messageChannels"] = {
  received: ["whatsapp"],
  accepted: [],
  rescheduled: [],
  reminder: ["sms"],
  pickup_on_the_way: [],
  delivery_on_the_way: [],
  quote: ["sms"],
  approval: [],
  cancelled: ["sms"],
  ready: [],
  delivered: [],
};

/** Small enough to fill their slots. One issues tax invoices and offers same day. The other issues receipts, verifies phones and stays open late. */
export const laundries: Character[] = [
  {
    slug: "default",
    name: "Marina Laundry",
    stopsPerHour: 2,
    settings: {
      verifyPhones: false,
      sameDay: { hours: 4, percent: 100 },
      trn: "100000000000003",
      legalName: "Marina Laundry LLC",
      invoiceAddress: "Al Quoz, Dubai",
    },
  },
  {
    slug: "creek",
    name: "Creek Laundry",
    stopsPerHour: 1,
    settings: { minimumOrderFils: 5000, openingHours: Array(7).fill(lateHours) },
  },
];

const areas = ["Dubai Marina", "Al Barsha", "Dubai Marina", "Al Majaz"];

/** Both laundries serve the same households, so one phone number is a customer of each. */
const households: Household[] = Array.from({ length: 80 }, (_, index) => ({
  customerDetails: {
    firstName: `Customer ${index + 1}`,
    lastName: "Sample",
    phoneNumber: `+97150${100 + index}0000`,
    email: `customer${index + 1}@example.com`,
  },
  address: { street: `Tower ${index + 1}`, area: areas[index % areas.length] ?? "" },
}));

export function planFor(
  { slug, name, settings, stopsPerHour }: Character,
  setUpToken: string,
  habits: Habits,
): LaundryPlan {
  const staff = (firstName: string): Staff => ({
    firstName,
    lastName: "Sample",
    email: `${firstName}@${slug}.example`.toLowerCase(),
    password: "a password for the simulation",
  });
  return {
    slug,
    name,
    setUpToken,
    settings: { ...settings, stopsPerHour, messageChannels },
    owner: staff("Layla"),
    clerks: [
      { ...staff("Daniel"), role: "manager" },
      { ...staff("Maricel"), role: "coordinator" },
    ],
    drivers: [
      { name: "Imran", phone: "+971500000011", lateShare: 0.05 },
      { name: "Bilal", phone: "+971500000012", lateShare: 0.3 },
    ],
    integrator: "Till",
    marketplace: "Marketplace",
    customers: households,
    habits,
  };
}
