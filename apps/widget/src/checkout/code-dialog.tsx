import { storefront } from "../storefront.ts";
import "./code-dialog.css";
import type { CodeChannel } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Notice } from "../components/notice.tsx";
import { CodeInput } from "./code-input.tsx";
import type { SentCode } from "./request-code.ts";
import { ResendButtons } from "./resend-buttons.tsx";
import { useCodeProgress } from "./use-code-progress.ts";

type Props = {
  sent: SentCode;
  length: number;
  busy: boolean;
  error?: string;
  onVerify: (code: string) => void;
  onResend: (channel: CodeChannel) => void;
  onBack: () => void;
};

const prompts = { sms: m.booking_code_by_sms, whatsapp: m.booking_code_by_whatsapp };

export function CodeDialog({ sent, length, busy, error, onVerify, onResend, onBack }: Props): ReactNode {
  const [code, setCode] = useState("");
  const [retyped, setRetyped] = useState(false);
  const { state, channel = sent.channel, error: failure } = useCodeProgress(sent) ?? {};
  // Asked again after an outage, the server lets a booking go on without a code.
  const askAgain = useEffectEvent(() => onResend("sms"));
  useEffect(() => {
    if (state === "outage") askAgain();
  }, [state]);

  const prompt =
    sent.testCode || storefront.verification === "test" ? m.booking_code_on_screen : prompts[channel];
  return (
    <Dialog title={m.booking_code_title()} onClose={onBack}>
      <p className="muted">
        {prompt({ length })}{" "}
        <strong>
          <PhoneNumber e164={sent.phoneNumber} />
        </strong>
      </p>
      {sent.testCode && <Notice tone="info">{m.booking_test_code({ code: sent.testCode })}</Notice>}
      {failure && <Notice tone="danger">{failure}</Notice>}
      {!failure && channel !== sent.channel && <Notice tone="info">{m.msg_code_fell_back()}</Notice>}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setRetyped(false);
          onVerify(code);
        }}
      >
        <CodeInput
          length={length}
          value={code}
          onChange={(typed) => {
            if (typed !== code) setRetyped(!busy);
            setCode(typed);
          }}
          error={retyped ? undefined : error}
        />
        <Button type="submit" look="primary" disabled={code.length < length} busy={busy}>
          {m.booking_verify()}
        </Button>
      </form>
      <ResendButtons
        key={sent.resendAt}
        sent={state === "outage" ? { ...sent, resendAt: 0 } : sent}
        onResend={(channel) => {
          setCode("");
          setRetyped(false);
          onResend(channel);
        }}
      />
      <Button look="quiet" disabled={busy} onClick={onBack}>
        {m.booking_back()}
      </Button>
    </Dialog>
  );
}
