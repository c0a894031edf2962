import { m } from "@hamper/messages";
import { Info, type LucideIcon, TriangleAlert, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, tones } from "./badge.tsx";
import { classes } from "./classes.ts";

type Props = { tone?: Tone; icon?: LucideIcon; action?: ReactNode; children: ReactNode };

export function Banner({ tone = "info", icon, action, children }: Props): ReactNode {
  const urgent = tone === "warning" || tone === "danger";
  const Icon = icon ?? (urgent ? TriangleAlert : Info);
  return (
    <div
      role={urgent ? "alert" : "status"}
      className={classes("flex items-center gap-2.5 rounded-sm px-3 py-2", tones[tone].soft)}
    >
      <Icon />
      <div className="min-w-0 flex-1">{children}</div>
      {action}
    </div>
  );
}

/** Stands over the last good data when a refresh has failed. */
export function OfflineBanner(): ReactNode {
  return (
    <Banner tone="warning" icon={WifiOff}>
      {m.jobs_offline()}
    </Banner>
  );
}
