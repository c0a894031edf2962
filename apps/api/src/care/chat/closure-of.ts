import type { ChatClosure } from "@hamper/domain/chat/chat";
import { isErased } from "@hamper/domain/orders/is-erased";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { isLapsed } from "../lapsed-links/is-lapsed.ts";

/** A marketplace reads its chats with its key, so they outlast the order's link. */
export async function closureOf(db: Database, order: StoredOrder, now: Date): Promise<ChatClosure | null> {
  if (isErased(order)) return "erased";
  return order.source !== "api" && (await isLapsed(db, order, now)) ? "lapsed" : null;
}
