/** What a draft knows of its way to the server. It is kept with the draft, so it outlives a reload. */
export type Saving = {
  /** The `Idempotency-Key` of every try, however the draft changes between them. */
  key: string;
  /** A try went unanswered, or an earlier load or a copy of this tab may have made one. */
  mayBeBooked?: boolean;
  /** The customer has seen their last order, and asked for another. */
  separate?: boolean;
  /** Lets this number book. It outlives a refused save, so that fixing a slot needs no second code. */
  pass?: { phoneNumber: string; verificationToken?: string };
  /** They chose to pay by card, of which nothing is kept. */
  withCard?: boolean;
  /** The last digits of the phone that the host page had filled in. */
  prefilledFor?: string;
  receipt?: Receipt;
};

/** All that is kept of a draft once it is booked. The next person at this computer may see it. */
export type Receipt = {
  reference: string;
  link: string;
  shownAt: number;
  /** Set if an earlier try had saved the order: the parts in which the draft differed from it. */
  unsaved?: DraftPart[];
};

export type DraftPart =
  | "services"
  | "count"
  | "pickup"
  | "delivery"
  | "contact"
  | "address"
  | "comments"
  | "frequency"
  | "tip"
  | "askAbove"
  | "card";
