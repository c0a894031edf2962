import { create } from "zustand";
import { useDraft } from "../draft.ts";
import { keepDraft } from "../kept-draft.ts";
import { preselectedOffers } from "../services/preselected.ts";
import { storefront } from "../storefront.ts";

export const steps = ["address", "schedule", "services", "contact", "payment"] as const;
export type Step = (typeof steps)[number];

/** In every five-step order, for as long as the partner offers it. */
export const lockedOffer = storefront.offers["five-step"].find(({ id }) => id === "wash-fold");

useDraft.setState({ services: [...new Set([lockedOffer ?? [], preselectedOffers("five-step")].flat())] });

type Progress = {
  step: Step;
  /** The customer has tried to complete the booking, so whatever is missing is now pointed out. */
  checked: boolean;
};

export const useProgress = create<Progress>(() => ({ step: "address", checked: false }));

keepDraft("five-step", useProgress);

/** Each step is an entry in the history, so that a phone's Back button loses nothing. */
export function goTo(step: Step): void {
  history.pushState(step, "");
  useProgress.setState({ step });
}

history.replaceState(useProgress.getState().step, "");
addEventListener("popstate", ({ state }) => useProgress.setState({ step: state ?? "address" }));
