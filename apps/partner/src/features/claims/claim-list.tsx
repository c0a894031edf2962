import type { Claim } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { ClaimCard } from "./claim-card.tsx";

/** Claims on several orders. It is left out when there are none. */
export function ClaimList({ title, claims }: { title: string; claims: Claim[] }): ReactNode {
  if (claims.length === 0) return null;
  return (
    <section aria-label={title} className="card divide-y overflow-hidden">
      <h2 className="flex items-center gap-2 bg-warning-soft px-4 py-2 font-semibold text-warning">
        <Smartphone />
        {m.kit_with_count({ label: title, count: claims.length })}
      </h2>
      {claims.map((claim) => (
        <ClaimCard key={claim.id} claim={claim} namesOrder className="px-4 py-3" />
      ))}
    </section>
  );
}
