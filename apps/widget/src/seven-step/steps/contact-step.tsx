import { UnseenProblem } from "../../components/unseen-problem.tsx";
import "./contact-step.css";
import { type Contact, CustomerDetails } from "@hamper/domain/customers/contact";
import { problemsOf } from "@hamper/domain/input/parse-input";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { flushSync } from "react-dom";
import { AddressFields } from "../../address/address-fields.tsx";
import { addressProblems, useAreas } from "../../address/areas.ts";
import { StreetSearch } from "../../address/street-search.tsx";
import { AskAboveField, askAboveProblems } from "../../checkout/ask-above.tsx";
import { WhatsappOptIn } from "../../checkout/whatsapp-opt-in.tsx";
import { Button } from "../../components/button.tsx";
import { EmailField } from "../../components/email-field.tsx";
import { Notice } from "../../components/notice.tsx";
import { PhoneField } from "../../components/phone-field.tsx";
import { type FieldChecks, TextField, type TextFieldProps } from "../../components/text-field.tsx";
import { changeContact, useDraft } from "../../draft.ts";
import { PriceNotice } from "../../services/price-notice.tsx";
import { followArea } from "../../services/refresh-prices.ts";
import { settleArea } from "../../settled-area.ts";
import { storefront } from "../../storefront.ts";
import { Estimate } from "../estimate.tsx";
import { goTo, useProgress } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ContactStep(): ReactNode {
  const { contact, address, askAbove, pickup, cleared } = useDraft();
  const areas = useAreas();
  const formId = useId();
  // A field's problem shows once the customer has left it, or has pressed Next.
  const [visited, setVisited] = useState<string[]>([]);
  const [leaving, setLeaving] = useState(false);
  const contactProblems = problemsOf(CustomerDetails, contact);
  const problems = { ...contactProblems, ...addressProblems(address, areas), ...askAboveProblems(askAbove) };
  const blocked = Object.keys(contactProblems).length > 0 || visited.some((name) => problems[name]);

  const checks = (name: string): FieldChecks => ({
    error: visited.includes(name) ? problems[name] : undefined,
    onBlur: () => setVisited((names) => [...names, name]),
  });
  const field = (name: Exclude<keyof Contact, "company">): Omit<TextFieldProps, "label"> => ({
    name,
    value: contact[name],
    onChange: (text) => changeContact({ [name]: text }),
    ...checks(name),
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (Object.keys(problems).length === 0) {
      setLeaving(true);
      goOn().finally(() => setLeaving(false));
    } else {
      flushSync(() => setVisited(Object.keys(problems)));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true], [role=alert] button")?.focus();
    }
  }

  return (
    <StepFrame
      number={4}
      title={m.booking_contact_title()}
      onBack={() => goTo(pickup.time ? "delivery" : "pickup")}
      alert={<UnseenProblem within=".step-body" />}
      actions={
        // Not `disabled`: pressing it points at what is missing.
        <Button type="submit" form={formId} look="primary" busy={leaving} aria-disabled={blocked}>
          {m.next()}
        </Button>
      }
    >
      <PriceNotice flow="seven-step" />
      <div className="contact-step">
        <form id={formId} className="stack" noValidate onSubmit={submit}>
          <div className="fields">
            <TextField label={m.booking_first_name()} autoComplete="given-name" {...field("firstName")} />
            <PhoneField label={m.booking_phone()} {...field("phoneNumber")} />
          </div>
          <EmailField label={m.email()} {...field("email")} />
          <WhatsappOptIn />
          <StreetSearch {...checks("street")} />
          <AddressFields checks={checks} />
          {legKinds.map(
            (kind) =>
              cleared[kind] && (
                <Notice key={kind} tone="warning">
                  {cleared[kind]}
                </Notice>
              ),
          )}
          <TextField
            label={m.comments()}
            placeholder={m.booking_comments_example()}
            optional
            multiline
            {...field("comments")}
          />
          <AskAboveField {...checks("askAbove")} />
        </form>
        <section className="card" aria-label={m.booking_summary()}>
          <header>
            <h2>{m.booking_summary()}</h2>
            <button type="button" className="link" onClick={() => goTo("services")}>
              {m.booking_add_more()}
            </button>
          </header>
          <Estimate />
        </section>
      </div>
    </StepFrame>
  );
}

/** The summary waits for the area's prices. A time that the area has cleared is chosen again first. */
async function goOn(): Promise<void> {
  settleArea();
  if (storefront.zoned) await followArea("seven-step").catch(() => undefined);
  const draft = useDraft.getState();
  const isStillHere = useProgress.getState().step === "contact";
  if (isStillHere) goTo(legKinds.find((kind) => !draft[kind].time) ?? "review");
}
