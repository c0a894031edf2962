import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { toast, toastFailure } from "../toast.tsx";
import { useWrite, type Write } from "../use-write.ts";
import { describeResult } from "./describe-result.ts";
import type { ImportProps } from "./import-props.ts";
import type { Previewed } from "./use-preview.ts";

const longestImportMs = 30 * 60_000;

/** An import outlives its dialog, and then tells how it ended in a toast. */
export function useSaving({ send, topics, onImported }: ImportProps): Write<ImportAnswer, Previewed> {
  const queryClient = useQueryClient();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  return useWrite({
    send: ({ file, choices, id }: Previewed, key) =>
      send({ file, query: { ...choices, progress: id }, key, signal: AbortSignal.timeout(longestImportMs) }),
    identify: ({ id }) => id,
    onSuccess(answer) {
      if (!isOpen.current) toast.success(describeResult(answer));
      onImported?.(answer);
    },
    onError: (error) => isOpen.current || toastFailure(error),
    // One that failed may have saved some rows.
    onSettled() {
      for (const topic of topics) queryClient.invalidateQueries({ queryKey: [topic] });
    },
  });
}
