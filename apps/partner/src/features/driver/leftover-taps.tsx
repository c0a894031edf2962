import { formatAed } from "@hamper/domain/money/fils";
import { paymentOf } from "@hamper/domain/stops/claimed-taps";
import { describeTap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { type LoggedTap, logbookOwners, readLogbook, unsentCount } from "./logbook.ts";
import { handIn } from "./synchronise.ts";

type Leftovers = { sent: boolean; waiting: LoggedTap[]; unsent: number };

/** A technician whose sign-in has ended lands on the sign-in page, so that is where their phone hands in what it holds. */
export function LeftoverTaps(): ReactNode {
  const { data } = useQuery({
    queryKey: ["leftover-taps"],
    queryFn: handInLeftovers,
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => (state.data?.unsent ? 30_000 : false),
  });
  if (!data?.waiting.length) return data?.sent && <Banner tone="success">{m.stops_leftovers_sent()}</Banner>;
  return (
    <Banner tone="warning">
      <p>{m.stops_leftovers_waiting()}</p>
      <ul className="mt-1 font-medium">
        {data.waiting.map((tap) => {
          const payment = paymentOf(tap.deed);
          const parts = [tap.reference, describeTap(tap), payment && formatAed(payment.amountFils)];
          return <li key={tap.id}>{parts.filter(Boolean).join(" · ")}</li>;
        })}
      </ul>
    </Banner>
  );
}

async function handInLeftovers(): Promise<Leftovers> {
  const leftovers: Leftovers = { sent: false, waiting: [], unsent: 0 };
  for (const technicianId of await logbookOwners()) {
    const before = await readLogbook(technicianId);
    if (unsentCount(before) > 0) await handIn(technicianId).catch(() => undefined);
    const after = await readLogbook(technicianId);
    leftovers.sent ||= after.taps.length < before.taps.length;
    leftovers.waiting.push(...after.taps);
    // Bag checks are not handed in: they wait for the next sign-in.
    leftovers.unsent += unsentCount({ ...after, bagChecks: [] });
  }
  return leftovers;
}
