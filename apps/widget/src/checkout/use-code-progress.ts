import type { CodeProgress } from "@hamper/domain/customers/verification";
import { useEffect, useState } from "react";
import { api } from "../api.ts";
import { meetObstacle } from "../funnel/obstacles.ts";
import type { SentCode } from "./request-code.ts";

/** Most reports come within seconds, so the gaps grow. */
const gapsSeconds = [2, 2, 3, 3, 5, 5, 10, 10, 20, 30, 30, 60, 60, 60];

/** Follows a code until it is known to have arrived or failed. */
export function useCodeProgress(sent: SentCode): CodeProgress | undefined {
  const [heard, setHeard] = useState<{ about: SentCode; progress: CodeProgress }>();

  useEffect(() => {
    if (!sent.codeId) return;
    const params = { id: sent.codeId };
    let wanted = true;
    async function follow(): Promise<void> {
      for (const seconds of gapsSeconds) {
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
        if (!wanted) return;
        const progress = await api("GET /api/verification/codes/:id", { params }).catch(() => null);
        if (!progress) continue;
        if (progress.error) meetObstacle("code_failed");
        setHeard({ about: sent, progress });
        if (progress.state !== "on_its_way") return;
      }
    }
    follow();
    return () => {
      wanted = false;
    };
  }, [sent]);

  return heard?.about === sent ? heard.progress : undefined;
}
