import { useEffect } from "react";
import { create } from "zustand";
import { api } from "../api.ts";

const useAnswer = create<{ asked: boolean; listsGarments: boolean }>(() => ({
  asked: false,
  listsGarments: true,
}));

/**
 * Whether the laundry prices any garment, which it is taken to do until it says otherwise. It is asked once, and a flow
 * asks as it starts, so that no button leaves a step under the customer's finger.
 */
export function useListsGarments(): boolean {
  useEffect(() => {
    if (useAnswer.getState().asked) return;
    useAnswer.setState({ asked: true });
    api("GET /api/price-list", { query: { limit: "1" } }).then(
      ({ data }) => useAnswer.setState({ listsGarments: data.length > 0 }),
      () => useAnswer.setState({ asked: false }),
    );
  }, []);
  return useAnswer(({ listsGarments }) => listsGarments);
}
