import { type Delivery, describeAttempt, wasReceived } from "@hamper/domain/webhooks/delivery";
import type { ReactNode } from "react";
import { Button, type ButtonProps } from "../../../components/button.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { thenRefresh } from "./queries.ts";

type Props = ButtonProps & { deliver: (key: string) => Promise<Delivery> };

/** Sends an event now, and says what the receiver answered. */
export function SendButton({ deliver, ...button }: Props): ReactNode {
  const send = useWrite({
    send: (_, key) => thenRefresh(deliver(key)),
    onSuccess: ({ attempts }) => {
      const attempt = attempts.at(-1);
      if (attempt) toast[wasReceived(attempt) ? "success" : "error"](describeAttempt(attempt));
    },
    onError: toastFailure,
  });
  return <Button size="sm" busy={send.isPending} onClick={() => send.mutate()} {...button} />;
}
