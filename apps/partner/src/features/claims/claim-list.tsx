import type { Claim } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { SpentMark, SteadyFrame, spentRow } from "../../components/table/steady-frame.tsx";
import { useSteadyRows } from "../../components/table/use-steady-rows.ts";
import { ClaimCard } from "./claim-card.tsx";

/** Claims on several orders. It is left out when there are none. */
export function ClaimList({ title, claims }: { title: string; claims: Claim[] }): ReactNode {
  const steady = useSteadyRows(claims, { idOf: ({ id }) => id, view: title });
  if (claims.length === 0) return null;
  return (
    <section aria-label={title} className="card divide-y">
      <h2 className="flex items-center gap-2 rounded-t-[inherit] bg-warning-soft px-4 py-2 font-semibold text-warning">
        <Smartphone />
        {m.kit_with_count({ label: title, count: claims.length })}
      </h2>
      <SteadyFrame steady={steady}>
        <ul className="divide-y">
          {steady.rows.map((claim) => (
            <li key={claim.id} className="relative" {...(steady.spent.has(claim.id) && spentRow)}>
              <ClaimCard claim={claim} namesOrder className="px-4 py-3" />
              {steady.spent.has(claim.id) && <SpentMark />}
            </li>
          ))}
        </ul>
      </SteadyFrame>
    </section>
  );
}
