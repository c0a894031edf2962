import { formatAed } from "@hamper/domain/money/fils";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import { ArrowLeft, ArrowRight } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useEffect } from "react";
import { flushSync } from "react-dom";
import { useCheckout } from "../checkout/checkout-state.ts";
import { useConfirm } from "../checkout/use-confirm.ts";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/notice.tsx";
import { UnseenProblem } from "../components/unseen-problem.tsx";
import { RunningEstimate } from "../count/running-estimate.tsx";
import { countStep } from "../funnel/count-visit.ts";
import { TermsAcceptance } from "../laundry-terms/terms-to-accept.tsx";
import { PriceNotice } from "../services/price-notice.tsx";
import { useFollowedArea } from "../services/use-followed-area.ts";
import { useTerms } from "../services/use-terms.ts";
import { OrderSummary } from "./order-summary.tsx";
import { PageHeading } from "./page-heading.tsx";
import { goTo, type Step, steps, useProgress } from "./progress.ts";
import { ProgressBar } from "./progress-bar.tsx";
import { AddressStep } from "./steps/address-step.tsx";
import { ContactStep } from "./steps/contact-step.tsx";
import { PaymentStep } from "./steps/payment-step.tsx";
import { ScheduleStep } from "./steps/schedule-step.tsx";
import { ServicesStep } from "./steps/services-step.tsx";
import { useProblems } from "./use-problems.ts";

const screens: Record<Step, { title: () => string; Fields: () => ReactNode }> = {
  address: { title: m.five_address_title, Fields: AddressStep },
  schedule: { title: m.five_schedule_title, Fields: ScheduleStep },
  services: { title: m.five_services_title, Fields: ServicesStep },
  contact: { title: m.five_contact_title, Fields: ContactStep },
  payment: { title: m.five_payment_title, Fields: PaymentStep },
};

/** No step blocks the next. Completing checks them all, and returns to the first that needs something. */
export function Wizard(): ReactNode {
  const step = useProgress((progress) => progress.step);
  const { totalFils } = estimateOf(useTerms("five-step"));
  const { codeError, sentCode } = useCheckout();
  const { confirming, confirm } = useConfirm("five-step", () => goTo("schedule"));
  const problems = useProblems();
  useFollowedArea("five-step");
  useEffect(() => countStep("five-step", steps.indexOf(step) + 1), [step]);
  const [previous, next] = [steps[steps.indexOf(step) - 1], steps[steps.indexOf(step) + 1]];
  const { title, Fields } = screens[step];

  function complete(press: MouseEvent): void {
    const unfinished = steps.find((name) => Object.keys(problems[name]).length > 0);
    if (unfinished) pointOutProblems(unfinished);
    else confirm(press);
  }

  return (
    <div className="wizard">
      <div className="wizard-main">
        <ProgressBar />
        <div key={step} className="wizard-step" inert={confirming}>
          <PageHeading>{title()}</PageHeading>
          <Fields />
        </div>
      </div>
      <div className="wizard-actions">
        <UnseenProblem within=".wizard-main" />
        {!next && codeError && !sentCode ? (
          <Notice tone="danger">{codeError}</Notice>
        ) : (
          <PriceNotice flow="five-step" />
        )}
        {!next && <TermsAcceptance />}
        {step === "services" && <RunningEstimate flow="five-step" />}
        <Button look="quiet" disabled={!previous || confirming} onClick={() => previous && goTo(previous)}>
          <ArrowLeft className="mirrored" />
          {m.booking_back()}
        </Button>
        <Button look="primary" busy={confirming} onClick={next ? () => goTo(next) : complete}>
          {next ? m.five_next() : m.five_complete()}
          {next && <ArrowRight className="mirrored" />}
        </Button>
        {!next && <small>{m.five_nothing_today()}</small>}
      </div>
      <OrderSummary frozen={confirming}>
        {!next && (
          <div className="pay-now">
            <Button look="primary" busy={confirming} onClick={complete}>
              {m.five_pay_now({ total: formatAed(totalFils) })}
            </Button>
            <p className="muted">{m.five_nothing_today()}</p>
          </div>
        )}
      </OrderSummary>
    </div>
  );
}

function pointOutProblems(step: Step): void {
  flushSync(() => {
    useProgress.setState({ checked: true });
    goTo(step);
  });
  document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  document.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}
