import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { Body } from "@hamper/domain/routes/call";
import type { Random } from "@hamper/domain/solver/random";
import type { IsoDate } from "@hamper/domain/time/dubai-time";

/** A laundry that the host has added, and the people who will run it and use it. */
export type LaundryPlan = {
  slug: string;
  /** From the owner's set-up link. */
  setUpToken: string;
  name: string;
  settings: Body<"PATCH /api/settings">;
  owner: Staff;
  clerks: (Staff & { role: "manager" | "coordinator"; phone?: string })[];
  drivers: DriverPlan[];
  /** The name of its key. */
  /** The laundry's own program, whose key has full access. */
  integrator: string;
  /** A channel, and the name of its key. */
  marketplace: string;
  customers: Household[];
  habits: Habits;
};

export type Staff = { firstName: string; lastName: string; email: string; password: string };

export type DriverPlan = { name: string; phone: string; lateShare: number };

export type Household = Pick<BookingInput, "customerDetails" | "address">;

export type Counted = { id?: string; name?: string; priceFils?: number; grams?: number; quantity?: number };

export type Habits = {
  ordersADay: (date: IsoDate) => number;
  /** How often each clerk looks through the office's screens, and a driver's idle phone asks for news. */
  officeRoundMinutes: number;
  /** 1 is everyday life. At 5, whatever is left to chance gets five tries, so rare things happen soon. */
  whims: number;
  /** Nobody presses the wrong thing, or has to mend it. */
  careful?: boolean;
  /** Takes the place of an errand's own chance, by its name. */
  chances?: Record<string, number>;
  /** The share of slots that are chosen with days to spare. The rest are among the first on offer. */
  patience?: number;
  /** The share of customers who follow an order from the start. The rest look the day after it should have come. */
  curiosity?: number;
  /** The share of those others who never look at all. */
  indifference?: number;
  /** A stop is left without a driver until it is this near. */
  assignsWithinHours?: number;
  /** Earlier orders have a source, but their visits are not counted. */
  visitsFrom?: IsoDate;
  /** What a bag holds for a service, where the price list is not a new partner's. */
  countFor?: (serviceId: string, random: Random) => Counted[];
  /** Rows that nobody does anything about, by their labels. */
  leavesAlone?: (label: string) => boolean;
};
