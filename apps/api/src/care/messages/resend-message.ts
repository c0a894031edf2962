import { isResendable } from "@hamper/domain/messages/message-status";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, isNotNull } from "drizzle-orm";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { advanceMessage } from "./advance-message.ts";
import { enqueueMessage } from "./enqueue-message.ts";
import { messages } from "./tables.ts";

/** Gives an order's message another go, at the address that the order has now. */
export function resendMessage(installation: Installation, partnerId: string, id: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const [message] = await tx
      .select()
      .from(messages)
      .where(and(eq(messages.partnerId, partnerId), eq(messages.id, id), isNotNull(messages.orderId)));
    if (!message) throw nothingHere();
    if (
      !isResendable(message) ||
      !(await advanceMessage(tx, message, [message.status], { status: "queued" }))
    )
      throw new Refusal("conflict", m.msg_not_resendable());
    await enqueueMessage(installation, tx, message);
  });
}
