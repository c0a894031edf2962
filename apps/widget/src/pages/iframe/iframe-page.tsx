import type { ReactNode } from "react";
import { SevenStepFlow } from "../../seven-step/seven-step-flow.tsx";

export function IframePage(): ReactNode {
  return (
    <main>
      <SevenStepFlow />
    </main>
  );
}
