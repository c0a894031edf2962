import type { Offer } from "@hamper/domain/catalogue/offer";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { create } from "zustand";
import { startAnotherBooking } from "../checkout/checkout-state.ts";
import { useDraft } from "../draft.ts";
import { keepDraft } from "../kept-draft.ts";
import { forgetOutdatedPrices, usePrices } from "../prices.ts";
import { preselectedOffers } from "../services/preselected.ts";

export const steps = ["address", "schedule", "services", "contact", "payment"] as const;
export type Step = (typeof steps)[number];

/** In every five-step order, for as long as the partner offers it. */
export const lockedServiceId = "wash-fold";

const lockedOffers = (): Offer[] =>
  usePrices.getState().offers["five-step"].filter(({ id }) => id === lockedServiceId);
useDraft.setState({ services: [...new Set([...lockedOffers(), ...preselectedOffers("five-step")])] });

type Progress = {
  step: Step;
  /** The customer has tried to complete the booking, so whatever is missing is now pointed out. */
  checked: boolean;
};

export const useProgress = create<Progress>(() => ({ step: "address", checked: false }));

keepDraft("five-step", useProgress);

/** Each step is an entry in the history, so that a phone's Back button loses nothing. */
export function goTo(step: Step): void {
  ignoreSecondClick();
  forgetOutdatedPrices();
  history.pushState(step, "");
  useProgress.setState({ step });
}

export function bookAnother(): void {
  useProgress.setState({ checked: false });
  goTo("address");
  startAnotherBooking(lockedOffers());
}

// The laundry withdrew the last service or ruled a chosen time out, so there is nothing to pay for yet.
useDraft.subscribe((draft, before) => {
  if (useProgress.getState().step !== "payment") return;
  if (draft.services.length === 0 && before.services.length > 0) goTo("services");
  else if (legKinds.some((kind) => before[kind].date && !draft[kind].date)) goTo("schedule");
});

history.replaceState(useProgress.getState().step, "");
const address = location.href;
addEventListener("popstate", ({ state }) => {
  const step = steps.find((known) => known === state) ?? "address";
  // An entry from before the language was switched still names the other one.
  history.replaceState(step, "", address);
  useProgress.setState({ step });
});
