import { LanguageSwitch } from "../components/language-switch.tsx";
import { countStep } from "../funnel/count-visit.ts";
import "./step-frame.css";
import { m } from "@hamper/messages";
import { type ReactNode, useContext, useEffect, useRef } from "react";
import { Button } from "../components/button.tsx";
import { HelpLine } from "../components/help-line.tsx";
import { Icon } from "../components/icon.tsx";
import { UnderSiteHeader } from "../components/under-site-header.ts";
import { reportStep } from "../host.ts";
import { storefront } from "../storefront.ts";
import { Cart } from "./cart.tsx";
import { useProgress } from "./progress.ts";

const stepCount = 7;

type Props = {
  number: number;
  title: string;
  /** The booking, or the step itself, is on its way, so nothing may change. */
  frozen?: boolean;
  onBack?: () => void;
  /** Pinned above the actions, so that it is seen wherever the step is scrolled to. */
  alert?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
};

/** A heading, the one scroll area, the pinned action bar and the contact footer. */
export function StepFrame({ number, title, frozen, onBack, alert, actions, children }: Props): ReactNode {
  const { name } = storefront;
  const logoUrl = !useContext(UnderSiteHeader) && storefront.logoUrl;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (useProgress.getState().started) heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => reportStep(number), [number]);
  useEffect(() => countStep("seven-step", number), [number]);

  return (
    <div className="step">
      <header className="step-header" inert={frozen}>
        {logoUrl && <img src={logoUrl} alt={name} />}
        <small>
          {!logoUrl && <bdi>{name}</bdi>}
          <span className="screen-only">
            {!logoUrl && " · "}
            {m.booking_step_count({ step: number, steps: stepCount })}
          </span>
        </small>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {number < stepCount && <Cart />}
      </header>
      <div
        className="step-progress screen-only"
        style={{ backgroundSize: `${(100 * number) / stepCount}%` }}
      />
      <div className="step-body" inert={frozen}>
        {children}
      </div>
      <div className="step-pinned">
        {alert && <div className="step-alert">{alert}</div>}
        {(onBack || actions) && (
          <div className="step-actions screen-only">
            {onBack && (
              <Button look="quiet" disabled={frozen} onClick={onBack}>
                <Icon name="back" />
                {m.booking_back()}
              </Button>
            )}
            {actions}
          </div>
        )}
      </div>
      <footer className="step-footer">
        <HelpLine />
        <LanguageSwitch />
      </footer>
    </div>
  );
}
