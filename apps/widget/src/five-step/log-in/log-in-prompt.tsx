import "./log-in-prompt.css";
import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import type { LoggedIn } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { changeAddress, changeContact, useDraft } from "../../draft.ts";
import { LogInDialog } from "./log-in-dialog.tsx";

export function LogInPrompt(): ReactNode {
  const [open, setOpen] = useState(false);
  const [welcome, setWelcome] = useState<string>();

  function fillIn(phoneNumber: string, { verificationToken, customer }: LoggedIn): void {
    const { address, company, ...names } = customer ?? { address: null, company: null };
    useDraft.setState({ pass: { phoneNumber, verificationToken } });
    changeContact({ ...names, phoneNumber: tidyPhoneInput(phoneNumber) });
    // A company or an address given a minute ago is newer than the last order's.
    if (company && !useDraft.getState().contact.company?.name) changeContact({ company });
    if (address && !useDraft.getState().address.street) changeAddress(address);
    setWelcome(customer ? m.five_log_in_known() : m.five_log_in_unknown());
  }

  if (welcome) return <Notice tone="info">{welcome}</Notice>;
  return (
    <div className="log-in-prompt">
      <p>{m.five_log_in_prompt()}</p>
      <Button onClick={() => setOpen(true)}>{m.five_log_in()}</Button>
      {open && <LogInDialog onLoggedIn={fillIn} onClose={() => setOpen(false)} />}
    </div>
  );
}
