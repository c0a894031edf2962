import { type Risk, riskWords } from "@hamper/domain/status/risks";
import { m } from "@hamper/messages";
import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "../../../components/section.tsx";
import { StatusRows } from "./status-row.tsx";

export function RiskList({ risks }: { risks: Risk[] }): ReactNode {
  const namesSettings = risks.some((risk) => /[A-Z]_[A-Z]/.test(riskWords[risk].mend()));
  return (
    <Section title={m.status_risks()}>
      <StatusRows>
        {risks.map((risk) => (
          <li key={risk} className="flex gap-2.5">
            <ShieldAlert className="mt-0.5 text-warning" />
            <div className="grid max-w-prose gap-0.5">
              <p className="font-medium">{riskWords[risk].title()}</p>
              <p className="wrap-anywhere text-muted">{riskWords[risk].mend()}</p>
            </div>
          </li>
        ))}
      </StatusRows>
      {namesSettings && <p className="text-muted text-xs">{m.status_risks_host()}</p>}
    </Section>
  );
}
