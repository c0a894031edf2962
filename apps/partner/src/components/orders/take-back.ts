import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api, isRefusal } from "../../api.ts";
import { queryClient } from "../../query-client.ts";
import { toast } from "../toast.tsx";
import { offerUndo } from "../undo.tsx";
import { type Moves, openOrderDialog } from "./order-dialogs.ts";
import { refreshOrders } from "./queries.ts";

/** Says what was done to an order, with Undo if that was a move. An Undo that needs a reason or an override asks for it. */
export function offerOrderUndo(message: string, moves: Moves, description?: ReactNode): void {
  async function undo(key: string): Promise<string | false> {
    try {
      await takeBack(moves, { key });
      return m.take_back_done({ reference: moves.ref_no });
    } catch (error) {
      const needsReason = isRefusal(error, "invalid") && error.field === "note";
      if (!needsReason && !isRefusal(error, "slot_full")) throw error;
      openOrderDialog({ kind: "take_back", order: moves, eventIds: moves.eventIds });
      return false;
    }
  }

  if (moves.eventIds.length > 0) offerUndo(message, undo, { description, subject: moves.id });
  else toast.success(message, { description });
}

type Request = { key: string; note?: string; override?: boolean };

/** Each move is named, so that trying again reverses nothing more. */
export async function takeBack({ id, eventIds }: Moves, { key, ...details }: Request): Promise<void> {
  try {
    for (const eventId of eventIds.toReversed()) {
      const body = { action: "take_back" as const, eventId, ...details };
      await api("POST /api/orders/:id/actions", { params: { id }, body, key: `${key}-${eventId}` });
    }
  } finally {
    await refreshOrders(queryClient);
  }
}
