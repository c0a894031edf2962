import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Placeholder } from "../components/placeholder.tsx";
import { useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";
import { useLoaded } from "../use-loaded.ts";
import { useProgress } from "./progress.ts";
import { StepFrame } from "./step-frame.tsx";
import { ServicesStep } from "./steps/services-step.tsx";

export function SevenStepFlow(): ReactNode {
  const step = useProgress((progress) => progress.step);
  const receipt = useDraft((draft) => draft.receipt);
  const { data: later, error, retry } = useLoaded(loadLaterSteps);
  if (step === "services" && !receipt)
    return <ServicesStep notice={later && <later.PriceNotice flow="seven-step" />} />;
  if (later) return <later.LaterSteps step={step} />;
  return (
    <StepFrame
      number={receipt ? 7 : 2}
      // The step brings a frame of its own, which would shut a cart that was opened in this one.
      frozen={!error}
      title={receipt ? m.booking_confirmed_title() : m.booking_pickup_title()}
    >
      <Placeholder failure={error ? m.booking_load_failed() : undefined} retry={retry} />
    </StepFrame>
  );
}

/** Fetched at the first press or focus, so a visitor who scrolls past the widget never pays for them. */
async function loadLaterSteps(): Promise<typeof import("./later-steps.tsx")> {
  const needed =
    useProgress.getState().step !== "services" ||
    usePrices.getState().outdated ||
    useDraft.getState().receipt;
  if (!needed) await signOfInterest();
  return import("./later-steps.tsx");
}

function signOfInterest(): Promise<Event> {
  return new Promise((resolve) => {
    for (const sign of ["pointerdown", "focusin", "click"])
      addEventListener(sign, resolve, { once: true, capture: true });
  });
}
