import { readMobile } from "@hamper/domain/customers/phone";
import { type CodeChannel, type LoggedIn, logInCodeLength } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { CodeDialog } from "../../checkout/code-dialog.tsx";
import type { SentCode } from "../../checkout/request-code.ts";
import { requestCode } from "../../checkout/request-code.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { PhoneField } from "../../components/phone-field.tsx";
import { useDraft } from "../../draft.ts";

type Props = { onLoggedIn: (phoneNumber: string, loggedIn: LoggedIn) => void; onClose: () => void };

/** Asks for the number, then for the code that was sent to it. */
export function LogInDialog({ onLoggedIn, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(useDraft.getState().contact.phoneNumber);
  const [sent, setSent] = useState<SentCode>();
  const [{ busy, error }, setStatus] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const phoneNumber = readMobile(typed) ?? typed;

  function attempt(work: Promise<void>, fallback: string): void {
    setStatus({ busy: true });
    work.then(
      () => setStatus({ busy: false }),
      (failure) => setStatus({ busy: false, error: errorText(failure, fallback) }),
    );
  }

  async function send(channel?: CodeChannel): Promise<void> {
    const answer = await requestCode("log-in", phoneNumber, channel);
    if (answer.outcome !== "skipped") setSent(answer);
  }

  async function check(code: string): Promise<void> {
    onLoggedIn(phoneNumber, await api("POST /api/log-in/check", { body: { phoneNumber, code } }));
  }

  if (sent) {
    return (
      <CodeDialog
        sent={sent}
        length={logInCodeLength}
        busy={busy}
        error={error}
        onVerify={(code) => attempt(check(code), m.booking_code_check_failed())}
        onResend={(channel) => attempt(send(channel), m.booking_code_send_failed())}
        onBack={onClose}
      />
    );
  }
  return (
    <Dialog title={m.five_log_in_title()} onClose={onClose}>
      <p className="muted">{m.five_log_in_hint({ length: logInCodeLength })}</p>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          attempt(send(), m.booking_code_send_failed());
        }}
      >
        <PhoneField label={m.booking_phone()} value={typed} onChange={setTyped} error={error} />
        <Button type="submit" look="primary" busy={busy}>
          {m.five_log_in_send()}
        </Button>
      </form>
      <Button look="quiet" onClick={onClose}>
        {m.close()}
      </Button>
    </Dialog>
  );
}
