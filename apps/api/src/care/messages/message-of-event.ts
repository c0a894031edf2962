import type { FailedCharge } from "../../money/cards/settle-charge.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { ChatNews } from "../chat/send-chat-message.ts";
import { messageCustomer } from "./queue-messages.ts";

export function messageOfFailedCharge(
  installation: Installation,
  tx: Database,
  { partner, order }: FailedCharge,
): Promise<void> {
  return messageCustomer(installation, tx, partner, order, { kind: "payment_needed" });
}

export function messageOfChatAnswer(
  installation: Installation,
  tx: Database,
  { partner, order }: ChatNews,
): Promise<void> {
  return messageCustomer(installation, tx, partner, order, { kind: "chat" });
}
