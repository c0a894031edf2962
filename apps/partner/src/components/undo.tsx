import { undoSeconds } from "@hamper/domain/orders/moves";
import { m } from "@hamper/messages";
import { isKeyUsed } from "@hamper/ui/api";
import { randomId } from "@hamper/ui/random-id";
import type { ReactNode } from "react";
import { describeFailure, isRefusal } from "../api.ts";
import { toast, toastFailure } from "./toast.tsx";
import { UndoButton } from "./undo-button.tsx";

type Options = {
  description?: ReactNode;
  /** What was changed. A later offer about the same thing replaces this one. */
  subject?: string;
};

/** Passes the key on. It may answer with what to say, or with false if it has more to ask or to report. */
type Undo = (key: string) => Promise<unknown>;

const latestOffers = new Map<string, string>();

/** Says that something was done, and offers Undo for ten seconds. */
export function offerUndo(
  message: string,
  undo: Undo,
  { description, subject = message }: Options = {},
): void {
  let key = randomId();

  function offer(show: typeof toast.success, words: string): void {
    const id = randomId();
    const earlier = latestOffers.get(subject);
    if (earlier) toast.dismiss(earlier);
    latestOffers.set(subject, id);
    show(words, {
      id,
      description,
      duration: undoSeconds * 1000,
      // An open dialog turns the pointer off for the rest of the page.
      className: "pointer-events-auto",
      action: <UndoButton onUndo={() => run().finally(() => toast.dismiss(id))} />,
    });
  }

  async function run(): Promise<void> {
    try {
      const said = await undo(key);
      if (said !== false) toast.success(typeof said === "string" ? said : m.kit_undone());
    } catch (error) {
      if (isKeyUsed(error)) key = randomId();
      if (isRefusal(error, "unreachable", "unavailable", "internal", "answer_lost", "rate_limited"))
        offer(toast.error, describeFailure(error));
      else toastFailure(error);
    }
  }

  offer(toast.success, message);
}
