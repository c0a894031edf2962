import { useEffect } from "react";
import { useOrderLink } from "./order-link.ts";
import { forgetTry } from "./write-once.ts";

/**
 * Closes a sheet whose question has gone, as it does when an answer is saved but lost on its way back.
 * If the question returns, the sheet must not open by itself, nor its answer be taken for a repeat.
 */
export function useQuestionGone(gone: boolean, close: () => void): void {
  const { token } = useOrderLink();
  useEffect(() => {
    if (!gone) return;
    forgetTry({ token, part: "action" });
    close();
  });
}
