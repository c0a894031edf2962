import type { SystemStatus } from "@hamper/domain/status/system-status";
import { workLabels } from "@hamper/domain/status/work";
import { m } from "@hamper/messages";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import type { NamedHealth } from "./health-row.tsx";
import { names } from "./words.ts";

/** One sentence on whether all is well. */
export function Verdict({ status, healths }: { status: SystemStatus; healths: NamedHealth[] }): ReactNode {
  const { work, risks } = status;
  if (risks.includes("full_disk")) return <Banner tone="danger">{m.status_risk_full_disk()}</Banner>;
  const ailing = new Set([
    ...(risks.includes("low_disk") ? [m.status_disk()] : []),
    ...(risks.includes("stale_backup") ? [m.status_service_backup()] : []),
    ...healths.filter(({ state }) => state === "failing").map(({ name }) => name),
    ...work.filter(({ failed }) => failed > 0).map((each) => workLabels[each.work]()),
  ]);
  if (ailing.size > 0) return <Banner tone="danger">{m.status_not_well(names([...ailing]))}</Banner>;
  return (
    <Banner tone={risks.length > 0 ? "info" : "success"} icon={CircleCheck}>
      {risks.length > 0 ? m.status_well_but_unsafe() : m.status_all_well()}
    </Banner>
  );
}
