import { levelProgress } from "@hamper/domain/gamification/levels";
import type { Standing } from "@hamper/domain/gamification/standing";
import { formatNumber } from "@hamper/domain/language/format-number";
import { dubaiZone } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { Link, useSearch } from "@tanstack/react-router";
import { Award, Printer, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Button } from "../../../components/button.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import { useStanding } from "../queries.ts";

export function CertificatePage(): ReactNode {
  const account = useAccount();
  const { userId = account.id } = useSearch({ from: "/_shell/gamification/certificate" });
  return (
    <div className="mx-auto grid max-w-3xl gap-4 p-4 md:p-6">
      <title>{m.kit_page_title({ title: m.reward_certificate() })}</title>
      <Loaded query={useStanding(userId)}>
        {(standing) =>
          standing.perks.includes("certificate") ? (
            <Certificate standing={standing} businessName={account.partner.name} />
          ) : (
            <EmptyState icon={ScrollText} title={m.certificate_locked()}>
              <Button asChild>
                <Link to="/gamification" search={{ tab: "rewards" }}>
                  {m.game_rewards()}
                </Link>
              </Button>
            </EmptyState>
          )
        }
      </Loaded>
    </div>
  );
}

function Certificate({ standing, businessName }: { standing: Standing; businessName: string }): ReactNode {
  const { level, title } = levelProgress(standing.currentPoints).current;
  const month = new Date().toLocaleDateString(getLocale(), {
    month: "long",
    year: "numeric",
    timeZone: dubaiZone,
  });
  return (
    <>
      <article className="grid justify-items-center gap-3 border-8 border-brand-text border-double px-6 py-16 text-balance text-center text-base">
        <Award className="size-16 text-brand-text" />
        <h1 className="mb-6 font-semibold text-xl">{m.reward_certificate()}</h1>
        <p className="text-muted">{m.certificate_awarded({ businessName })}</p>
        <bdi className="wrap-anywhere font-semibold text-2xl">{standing.name}</bdi>
        <p>
          {m.certificate_for({
            level,
            title: title(),
            jobs: formatNumber(standing.kpiStats.deliveredBookings),
          })}
        </p>
        <p className="mt-6 text-muted text-sm">{month}</p>
      </article>
      <Button
        variant="primary"
        icon={Printer}
        className="justify-self-center print:hidden"
        onClick={() => print()}
      >
        {m.print()}
      </Button>
    </>
  );
}
