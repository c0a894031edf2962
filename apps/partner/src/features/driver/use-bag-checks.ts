import type { Stop } from "@hamper/domain/stops/stop";
import type { TagReading } from "@hamper/domain/vans/read-tag";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { useAccount } from "../../account/queries.ts";
import { toast } from "../../components/toast.tsx";
import { logBags, logTag } from "./bag-checks.ts";
import { synchroniseKey } from "./use-tap.ts";

type BagChecks = {
  setBags: (stop: Stop, bags: number) => void;
  /** Undefined if the phone could not save it. */
  checkTag: (code: string) => Promise<TagReading | undefined>;
};

/** Checks bags into the van. Like a tap, each is saved on the phone and never waits for the server. */
export function useBagChecks(): BagChecks {
  const queryClient = useQueryClient();
  const technicianId = useAccount().id;

  async function thenSend<Result>(saving: Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await saving;
      void queryClient.invalidateQueries({ queryKey: synchroniseKey });
      return result;
    } catch {
      toast.error(m.stops_not_saved());
      return undefined;
    }
  }

  return {
    setBags: (stop, bags) => void thenSend(logBags(technicianId, stop, bags)),
    checkTag: (code) => thenSend(logTag(technicianId, code)),
  };
}
