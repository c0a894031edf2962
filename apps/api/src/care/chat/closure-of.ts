import type { ChatClosure } from "@hamper/domain/chat/chat";
import { isErased } from "@hamper/domain/privacy/erase";
import type { Database } from "../database/database.ts";
import { isLapsed } from "../order-links/is-lapsed.ts";
import type { StoredOrder } from "../orders/stored-order.ts";

/** A marketplace reads its chats with its key, so they outlast the order's link. */
export async function closureOf(db: Database, order: StoredOrder, now: Date): Promise<ChatClosure | null> {
  if (isErased(order)) return "erased";
  return order.source !== "api" && (await isLapsed(db, order, now)) ? "lapsed" : null;
}
