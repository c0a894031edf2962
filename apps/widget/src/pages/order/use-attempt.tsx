import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { type ReactNode, useState } from "react";
import { Notice } from "../../components/notice.tsx";

export type Attempt = {
  busy: boolean;
  /** A notice of why the last one failed. */
  failure: ReactNode;
  run: (work: () => Promise<unknown>) => Promise<void>;
};

/** Something that the customer asks for, one request at a time. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    await work().catch((error) => setProblem(errorText(error, m.link_unreachable())));
    setBusy(false);
  }

  return { busy, run, failure: problem && <Notice tone="danger">{problem}</Notice> };
}
