import { addDays, daysBetween, type IsoDate, weekdayOf } from "@hamper/domain/time/dubai-time";
import { newToken } from "../platform/secrets/tokens.ts";
import type { LaundryPlan, Staff } from "../simulation/people/plan.ts";
import { countSampleBag } from "./sample-bags.ts";
import { regulars, samplePhone } from "./sample-customers.ts";
import { samplePriceList } from "./sample-prices.ts";

/** The first of last month is never further back. */
export const historyDays = 62;

export const sampleShop = { lat: 25.135, lng: 55.228 };

/** Nobody will read the older orders' messages, so the owner switches them on only for the last week. */
const noMessages = {
  received: [],
  accepted: [],
  rescheduled: [],
  reminder: [],
  pickup_on_the_way: [],
  delivery_on_the_way: [],
  ready: [],
  delivered: [],
};

/** Monday first. With the work that is left waiting, they make 500 orders whichever day it is. */
const ordersByWeekday = [8, 6, 6, 6, 7, 10, 9];

/** What the simulation does often, to find faults, and a well-run laundry seldom does or never. */
const chances = {
  acceptAndAssign: 0,
  autoAssign: 0,
  reject: 0.04,
  requestQuote: 0.04,
  cancel: 0,
  cancelOwnOrder: 0.15,
  recordOptIn: 0.005,
  editContact: 0.005,
  deliverElsewhere: 0.002,
  bookToAnotherAddress: 0.1,
  recount: 0.005,
  rework: 0.005,
  bookWeekly: 0.015,
  bookWithCount: 0,
  takeSameDay: 0,
  bookWithCeiling: 0.03,
  askQuestion: 0.3,
  dispatch: 0.03,
  sendOut: 0.01,
  startCleaning: 0.05,
  reassign: 0.002,
  move: 0.002,
  moveForLaundry: 0.002,
  addService: 0.002,
  addAfterQuote: 0,
  takeDeposit: 0.002,
  takeAllAhead: 0.004,
  acceptClaim: 1,
  findNobody: 0.01,
  arrive: 0.03,
  complain: 0.04,
  confirmDelivery: 0.9,
  rate: 0.9,
  openPdf: 0,
  eraseCustomer: 0,
  takeBackPayment: 0,
};

/** The team leaves the orders whose references are in `leftAlone` for the demo's visitor to deal with. */
export function samplePlan(setUpToken: string, today: IsoDate, leftAlone: ReadonlySet<string>): LaundryPlan {
  // Nobody knows the password: the demo signs in with one click.
  const password = newToken();
  const staff = (role: string, firstName: string, lastName: string): Staff => ({
    ...{ firstName, lastName, password },
    email: `${role}@example.com`,
  });
  const ordersADay = (date: IsoDate): number => {
    const daysAgo = daysBetween(date, today);
    // The work that is left waiting makes up the rest of the last days.
    const change = daysAgo > 36 ? 0 : daysAgo > 5 ? 1 : -2;
    return (ordersByWeekday[weekdayOf(date)] ?? 0) + change;
  };

  return {
    slug: "default",
    setUpToken,
    name: "Marina Laundry",
    settings: {
      helpPhone: "04 000 0000",
      bookingEmail: "bookings@example.com",
      typeface: "modern",
      headline: "Fresh laundry at your door, tomorrow",
      headlineAr: "غسيلك نظيف عند بابك، غدًا",
      whatsappPhone: samplePhone(4),
      shopAddress: "Warehouse 12, Al Quoz, Dubai",
      shopAddressAr: "مستودع 12، القوز، دبي",
      showRating: true,
      messageChannels: noMessages,
      verifyPhones: false,
      trn: "100000000000003",
      legalName: "Marina Laundry LLC (sample)",
      legalNameAr: "مغسلة المارينا ذ.م.م (نموذج)",
      invoiceAddress: "Warehouse 12, Al Quoz, Dubai",
      priceList: samplePriceList,
      sameDay: { hours: 5, percent: 100 },
    },
    owner: staff("owner", "Layla", "Haddad"),
    clerks: [
      { ...staff("manager", "Daniel", "Fernandes"), role: "manager", phone: samplePhone(2) },
      { ...staff("coordinator", "Maricel", "Santos"), role: "coordinator", phone: samplePhone(3) },
    ],
    // They differ, so that the leaderboard has something to say.
    drivers: [
      { name: "Imran Khalid", phone: samplePhone(11), lateShare: 0 },
      { name: "Suresh Nair", phone: samplePhone(12), lateShare: 0.03 },
      { name: "Joseph Okello", phone: samplePhone(13), lateShare: 0.07 },
      { name: "Bilal Hossain", phone: samplePhone(14), lateShare: 0.12 },
    ],
    integrator: "Accounting",
    marketplace: "Marketplace",
    customers: regulars,
    habits: {
      ordersADay,
      officeRoundMinutes: 8 * 60,
      whims: 1,
      careful: true,
      patience: 0.97,
      assignsWithinHours: 15,
      curiosity: 0.07,
      indifference: 0.5,
      // A month of them fills the report, and more would slow the start.
      visitsFrom: addDays(today, -30),
      chances: { ...chances },
      countFor: countSampleBag,
      leavesAlone: (label) => leftAlone.has(label.split(" ")[0] ?? ""),
    },
  };
}
