import type { MessageStatus } from "@hamper/domain/messages/message-status";
import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Message, messages } from "./tables.ts";

export type Attempt = Pick<Message, "id" | "tries">;

/** Changes a message only if it is still at that try and status: workers and the provider's reports race. */
export async function advanceMessage(
  db: Database,
  { id, tries }: Attempt,
  from: MessageStatus[],
  changes: Partial<Message>,
): Promise<Message | undefined> {
  const [moved] = await db
    .update(messages)
    .set({ reason: null, providerCode: null, ...changes })
    .where(and(eq(messages.id, id), eq(messages.tries, tries), inArray(messages.status, from)))
    .returning();
  if (moved)
    await announce(db, {
      partnerId: moved.partnerId,
      topic: "messages",
      orderId: moved.orderId ?? undefined,
    });
  return moved;
}
