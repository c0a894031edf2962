import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useIsDemo } from "./use-is-demo.ts";

export function DemoBanner(): ReactNode {
  if (!useIsDemo()) return null;
  return (
    <p role="note" className="bg-warning-soft px-4 py-1.5 text-center text-warning text-xs print:hidden">
      {m.demo_banner()}
    </p>
  );
}
