import { type Channel, channelLabels } from "@hamper/domain/messages/channels";
import { messageKindLabels } from "@hamper/domain/messages/kinds";
import type { MessageView } from "@hamper/domain/messages/message";
import {
  describeReason,
  isReplacedBySms,
  isResendable,
  type MessageStatus,
  messageStatusLabels,
} from "@hamper/domain/messages/message-status";
import { m } from "@hamper/messages";
import { type LucideIcon, Mail, MessageCircle, Paperclip, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";
import { resendMessage } from "./queries.ts";

export const channelIcons: Record<Channel, LucideIcon> = {
  email: Mail,
  sms: Smartphone,
  whatsapp: MessageCircle,
};

const statusTones: Record<MessageStatus, Tone> = {
  queued: "neutral",
  retrying: "warning",
  sending: "progress",
  sent: "success",
  delivered: "success",
  unconfirmed: "warning",
  failed: "danger",
  withheld: "neutral",
  test: "info",
};

/** Its children follow the title. */
export function MessageRow({ message, children }: { message: MessageView; children?: ReactNode }): ReactNode {
  const {
    id,
    kind,
    channel,
    order,
    colleague,
    sentence,
    fate: status,
    reason,
    providerCode,
    bySms,
    at,
  } = message;
  const Icon = channelIcons[channel];
  const resend = useWrite({
    send: (_, key) => resendMessage(id, key),
    onError: toastFailure,
  });
  return (
    <li className="flex gap-3">
      <Icon className="mt-0.5 text-muted" />
      <div className="wrap-anywhere grid min-w-0 flex-1 justify-items-start gap-0.5">
        <div className="flex w-full items-start gap-2">
          <span className="font-medium">{messageKindLabels[kind]()}</span>
          <span className="me-auto">{children}</span>
          <Badge tone={statusTones[status]}>{messageStatusLabels[status]()}</Badge>
        </div>
        {sentence && <p dir="auto">{sentence}</p>}
        {message.invoiceNumbers.map((number) => (
          <p key={number} className="flex items-center gap-1.5">
            <Paperclip className="text-muted" />
            <bdi>{number}.pdf</bdi>
          </p>
        ))}
        <p className="text-muted text-xs">
          {colleague ? m.msg_to_colleague({ name: colleague }) : channelLabels[channel]()} ·{" "}
          <Instant at={at} />
          {reason && ` · ${describeReason(reason, providerCode)}`}
          {bySms && reason && isReplacedBySms(status, reason) && ` · ${m.msg_by_sms_instead()}`}
        </p>
        {order && isResendable({ status, reason }) && (
          <Button size="sm" className="mt-1" busy={resend.isPending} onClick={() => resend.mutate()}>
            {m.msg_resend()}
          </Button>
        )}
      </div>
    </li>
  );
}
