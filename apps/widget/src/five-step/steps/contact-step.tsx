import type { Company } from "@hamper/domain/customers/contact";
import { m } from "@hamper/messages";
import { Building2, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { WhatsappOptIn } from "../../checkout/whatsapp-opt-in.tsx";
import { ChoiceGroup } from "../../components/choice-group.tsx";
import { EmailField } from "../../components/email-field.tsx";
import { PhoneField } from "../../components/phone-field.tsx";
import { TextField, type TextFieldProps } from "../../components/text-field.tsx";
import { changeContact, useDraft } from "../../draft.ts";
import { storefront } from "../../storefront.ts";
import { LogInPrompt } from "../log-in/log-in-prompt.tsx";
import { useProgress } from "../progress.ts";
import { StepForm } from "../step-form.tsx";
import { useProblems } from "../use-problems.ts";

type Name = "firstName" | "lastName" | "phoneNumber" | "email" | `company.${keyof Company}`;

export function ContactStep(): ReactNode {
  const contact = useDraft((draft) => draft.contact);
  const { company } = contact;
  const checked = useProgress((progress) => progress.checked);
  const problems = useProblems().contact;
  const [edited, setEdited] = useState<Partial<Record<Name, "typing" | "left">>>({});

  function showsProblem(name: Name, value: string): boolean {
    if (checked) return true;
    if (!value && (name === "email" || name === "phoneNumber")) return false;
    // A number is too short until its last digit, which is no mistake while it is being typed.
    const unfinishedNumber = /phone|trn/.test(name) && /^\+?[\d\s()-]*$/.test(value);
    return unfinishedNumber ? edited[name] === "left" : name in edited;
  }

  const field = (name: Name, value: string, save: (text: string) => void): Omit<TextFieldProps, "label"> => ({
    name,
    value,
    error: showsProblem(name, value) ? problems[name] : undefined,
    onChange: (text, autofilled) => {
      setEdited((names) => ({ ...names, [name]: autofilled ? "left" : "typing" }));
      save(text);
      // The browser may yet fill the last name itself.
      if (autofilled && name === "firstName") setTimeout(splitFullName);
    },
    onBlur: () => setEdited((names) => (name in names ? { ...names, [name]: "left" } : names)),
  });
  const own = (name: Exclude<Name, `company.${string}`>): Omit<TextFieldProps, "label"> =>
    field(name, contact[name], (text) => changeContact({ [name]: text }));

  return (
    <>
      {storefront.logIn && <LogInPrompt />}
      <ChoiceGroup
        legend={m.five_account_type()}
        layout="segments"
        value={company ? "company" : "individual"}
        onChange={(type) =>
          changeContact({ company: type === "company" ? { name: "", trn: "" } : undefined })
        }
        choices={[
          {
            value: "individual",
            label: (
              <>
                <UserRound />
                {m.five_individual()}
              </>
            ),
          },
          {
            value: "company",
            label: (
              <>
                <Building2 />
                {m.company()}
              </>
            ),
          },
        ]}
      />
      <StepForm next="payment">
        <div className="fields">
          {company && (
            <>
              <TextField
                label={m.five_company_name()}
                autoComplete="organization"
                {...field("company.name", company.name, (name) =>
                  changeContact({ company: { ...company, name } }),
                )}
              />
              <TextField
                label={m.trn()}
                inputMode="numeric"
                dir="ltr"
                optional
                {...field("company.trn", company.trn, (trn) =>
                  changeContact({ company: { ...company, trn } }),
                )}
              />
            </>
          )}
          <TextField label={m.booking_first_name()} autoComplete="given-name" {...own("firstName")} />
          <TextField label={m.five_last_name()} autoComplete="family-name" {...own("lastName")} />
          <PhoneField label={m.booking_phone()} {...own("phoneNumber")} />
          <EmailField label={m.email()} {...own("email")} />
        </div>
        <WhatsappOptIn />
      </StepForm>
      <small>{m.five_consent()}</small>
    </>
  );
}

/** Some browsers and password managers put a whole name in the first field. */
function splitFullName(): void {
  const { contact } = useDraft.getState();
  const [, firstName, lastName] =
    /^(.+?)\s+((?:(?:al|el|bin|bint|آل|بن|بنت)\s+)*\S+)$/i.exec(contact.firstName.trim()) ?? [];
  if (firstName && lastName && !contact.lastName) changeContact({ firstName, lastName });
}
