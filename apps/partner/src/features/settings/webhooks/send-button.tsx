import { type Delivery, describeAttempt, wasReceived } from "@hamper/domain/webhooks/delivery";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button, type ButtonProps } from "../../../components/button.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { thenRefresh } from "./queries.ts";

type Props = ButtonProps & { deliver: () => Promise<Delivery> };

/** Sends an event now, and says what the receiver answered. */
export function SendButton({ deliver, ...button }: Props): ReactNode {
  const send = useMutation({
    mutationFn: () => thenRefresh(deliver()),
    onSuccess: ({ attempts }) => {
      const attempt = attempts.at(-1);
      if (attempt) toast[wasReceived(attempt) ? "success" : "error"](describeAttempt(attempt));
    },
    onError: toastFailure,
  });
  return <Button size="sm" busy={send.isPending} onClick={() => send.mutate()} {...button} />;
}
