import { mayHaveArrived } from "@hamper/domain/messages/message-status";
import { holdSeconds, isTrueAgain } from "@hamper/domain/messages/occasions";
import { isTakenBack } from "@hamper/domain/orders/moves";
import { and, eq, isNull } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { advanceMessage } from "./advance-message.ts";
import { enqueueMessage } from "./enqueue-message.ts";
import { type Message, messages } from "./tables.ts";

/** A message that a mistaken move made untrue goes once that move is taken back, unless later news has gone. */
export async function reviveMessages(
  installation: Installation,
  tx: Database,
  { before, after: order, reversed }: RecordedChange,
): Promise<void> {
  if (!reversed || !before) return;
  const all = await tx
    .select()
    .from(messages)
    .where(and(eq(messages.orderId, order.id), isNull(messages.personId)));
  const isOvertaken = ({ channel, position }: Message): boolean =>
    all.some(
      (other) => other.channel === channel && other.position > position && mayHaveArrived(other.status),
    );
  const keptBack = all.filter(
    (message) =>
      message.reason === "outdated" &&
      isTrueAgain(message.kind, before, order, installation.now()) &&
      !isOvertaken(message),
  );
  if (keptBack.length === 0) return;

  const history = await eventsOf(tx, order);
  for (const message of keptBack.filter(
    ({ eventId }) => eventId === null || !isTakenBack(eventId, history),
  )) {
    await advanceMessage(tx, message, ["withheld"], { status: "queued" });
    await enqueueMessage(installation, tx, message, { afterSeconds: holdSeconds(message) });
  }
}
