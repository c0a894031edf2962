import type { ReactNode } from "react";
import { useCheckout } from "../checkout/checkout.ts";
import type { DraftStep } from "./progress.ts";
import { ConfirmedStep } from "./steps/confirmed-step.tsx";
import { ContactStep } from "./steps/contact-step.tsx";
import { DeliveryStep } from "./steps/delivery-step.tsx";
import { PickupStep } from "./steps/pickup-step.tsx";
import { ReviewStep } from "./steps/review-step.tsx";
import { UnsavedStep } from "./steps/unsaved-step.tsx";

/** The first step shows it too, but seldom, so it is fetched with these. */
export { PriceNotice } from "../services/price-notice.tsx";

const steps = { pickup: PickupStep, delivery: DeliveryStep, contact: ContactStep, review: ReviewStep };

export function LaterSteps({ step }: { step: Exclude<DraftStep, "services"> }): ReactNode {
  const { order, failure } = useCheckout();
  if (order) return <ConfirmedStep order={order} />;
  if (failure) return <UnsavedStep {...failure} />;
  const Step = steps[step];
  return <Step />;
}
