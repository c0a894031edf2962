import type { Settings } from "@hamper/domain/partners/settings";

export const sampleSettings: Partial<Settings> = {
  name: "Marina Laundry",
  helpPhone: "04 000 0000",
  bookingEmail: "bookings@example.com",
  stopsPerHour: 8,
  messageChannels: { received: ["email", "whatsapp"], ready: ["email", "whatsapp"] },
  trn: "100000000000003",
  legalName: "Marina Laundry LLC (sample)",
  legalNameAr: "مغسلة المارينا ذ.م.م (نموذج)",
  invoiceAddress: "Warehouse 12, Al Quoz, Dubai",
};

export const sampleShop = { lat: 25.135, lng: 55.228 };

export const sampleOffice = [
  { role: "owner", firstName: "Layla", lastName: "Haddad" },
  { role: "manager", firstName: "Daniel", lastName: "Fernandes" },
  { role: "coordinator", firstName: "Maricel", lastName: "Santos" },
] as const;

/** They differ, so that the leaderboard has something to say. */
export const sampleTechnicians = [
  { name: "Imran Khalid", lateShare: 0, appShare: 1 },
  { name: "Suresh Nair", lateShare: 0.03, appShare: 0.97 },
  { name: "Joseph Okello", lateShare: 0.07, appShare: 0.92 },
  { name: "Bilal Hossain", lateShare: 0.12, appShare: 0.8 },
];

/** Numbers that begin 050 000, so that a tap on Call is unlikely to ring anyone. */
export function samplePhone(index: number): string {
  return `+97150000${String(index).padStart(4, "0")}`;
}
