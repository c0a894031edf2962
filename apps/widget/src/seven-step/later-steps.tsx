import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import type { ReactNode } from "react";
import { useCheckout } from "../checkout/checkout-state.ts";
import { useOwnOrder } from "../checkout/own-order.ts";
import { useListsGarments } from "../count/use-lists-garments.ts";
import { useDraft } from "../draft.ts";
import { useFollowedArea } from "../services/use-followed-area.ts";
import { type DraftStep, useProgress } from "./progress.ts";
import { ConfirmedStep } from "./steps/confirmed-step.tsx";
import { ContactStep } from "./steps/contact-step.tsx";
import { DeliveryStep } from "./steps/delivery-step.tsx";
import { PickupStep } from "./steps/pickup-step.tsx";
import { ReviewStep } from "./steps/review-step.tsx";
import { UnsavedStep } from "./steps/unsaved-step.tsx";

// The first step shows these too, but never at first sight, so they are fetched with the later ones.
export { RunningEstimate } from "../count/running-estimate.tsx";
export { ServicePrices } from "../count/service-prices.tsx";
export { PriceNotice } from "../services/price-notice.tsx";

const steps = { pickup: PickupStep, delivery: DeliveryStep, contact: ContactStep, review: ReviewStep };

// New prices may rule a chosen time out. The step is set directly, so that any notice of them stays.
useDraft.subscribe((draft, before) => {
  const lost = legKinds.find((kind) => before[kind].date && !draft[kind].date);
  if (lost && useProgress.getState().step === "review") useProgress.setState({ step: lost });
});

export function LaterSteps({ step }: { step: DraftStep }): ReactNode {
  const receipt = useDraft((draft) => draft.receipt);
  const { failure } = useCheckout();
  useOwnOrder();
  useListsGarments();
  useFollowedArea("seven-step");
  if (receipt) return <ConfirmedStep receipt={receipt} />;
  if (failure) return <UnsavedStep {...failure} />;
  const Step = step !== "services" && steps[step];
  return Step && <Step />;
}
