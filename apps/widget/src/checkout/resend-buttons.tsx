import type { CodeChannel } from "@hamper/domain/customers/verification";
import { m } from "@hamper/messages";
import { MessageCircle, MessageSquareText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../components/button.tsx";
import { storefront } from "../storefront.ts";
import type { SentCode } from "./request-code.ts";

const channels = [
  { channel: "whatsapp", label: m.booking_whatsapp, Icon: MessageCircle },
  { channel: "sms", label: m.booking_sms, Icon: MessageSquareText },
] as const;

type Props = { sent: SentCode; onResend: (channel: CodeChannel) => void };

export function ResendButtons({ sent, onResend }: Props): ReactNode {
  const seconds = useSecondsUntil(sent.resendAt);
  return (
    <div className="resend">
      <p className="muted">{seconds > 0 ? m.booking_resend_wait({ seconds }) : m.booking_resend_ready()}</p>
      <div>
        {channels
          .filter(({ channel }) => sent.channels.includes(channel))
          .map(({ channel, label, Icon }) => (
            <Button
              key={channel}
              aria-label={m.booking_resend_via({ channel: label() })}
              disabled={seconds > 0}
              onClick={() => onResend(channel)}
            >
              <Icon />
              {label()}
            </Button>
          ))}
      </div>
      {seconds <= 0 && sent.channels.includes("whatsapp") && (
        <small>{m.msg_code_whatsapp_consent({ laundry: storefront.name })}</small>
      )}
    </div>
  );
}

/** Reads the clock instead of counting ticks: a phone suspends the page while its owner fetches the code. */
function useSecondsUntil(deadline: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.ceil((deadline - now) / 1000);
}
