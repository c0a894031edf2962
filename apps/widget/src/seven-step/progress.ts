import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { create } from "zustand";
import { useDraft } from "../draft.ts";
import { keepDraft } from "../kept-draft.ts";
import { forgetOutdatedPrices } from "../prices.ts";
import { preselectedOffers } from "../services/preselected.ts";

/** The first five steps. The checkout decides when the code and the outcome are shown. */
export type DraftStep = "services" | LegKind | "contact" | "review";

type Progress = {
  step: DraftStep;
  /** False until the customer leaves the first screen, which must not take the host page's focus. */
  started: boolean;
};

export const useProgress = create<Progress>(() => ({ step: "services", started: false }));

/** Takes up the services that the address names, and the draft that an earlier load left. */
export function startBooking(): void {
  const services = preselectedOffers("seven-step");
  useDraft.setState({ services });
  if (services.length > 0) useProgress.setState({ step: "pickup" });

  keepDraft("seven-step", useProgress);
  // The summary is reached only through the checks of the step before it.
  if (useProgress.getState().step === "review") useProgress.setState({ step: "contact" });
  // The address may name a service that the customer has since removed.
  if (services.length > 0 && useDraft.getState().services.length === 0)
    useProgress.setState({ step: "services" });

  // The customer removed the last service, or the laundry withdrew it.
  useDraft.subscribe((draft, before) => {
    if (draft.services.length === 0 && before.services.length > 0) goTo("services");
  });
}

export function goTo(step: DraftStep): void {
  ignoreSecondClick();
  forgetOutdatedPrices();
  useProgress.setState({ step, started: true });
}

export function leaveServices(): void {
  const { pickup, delivery } = useDraft.getState();
  goTo(pickup.time && delivery.time ? "contact" : "pickup");
}
