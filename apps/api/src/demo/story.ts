import type { ActionInput } from "@hamper/domain/orders/action";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { Source } from "@hamper/domain/orders/order";
import type { Settings } from "@hamper/domain/partners/settings";
import type { InPersonPayment } from "@hamper/domain/payments/payment";
import type { Actor, PersonActor } from "@hamper/domain/people/actor";
import type { NewRating } from "@hamper/domain/ratings/rating";
import type { sampleComplaints } from "./sample-words.ts";

export type Cast = {
  settings: Settings;
  office: PersonActor[];
  technicians: Driver[];
  marketplace: Actor;
};

export type Driver = { actor: PersonActor; lateShare: number; appShare: number };

/** What people set out to do to one order. The rules decide what comes of it. */
export type Story = { bookedAt: Date; booker: Actor; source: Source; request: BookingInput; scenes: Scene[] };

export type Deed =
  | ActionInput
  | { action: "pay"; method: InPersonPayment["method"] }
  | ({ action: "rate" } & NewRating)
  | ({ action: "complain" } & (typeof sampleComplaints)[number]);

export type Scene = { at: Date; actor: Actor; deed: Deed };
