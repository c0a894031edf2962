import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ClockAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../banner.tsx";
import { useStopsAtRisk } from "./use-stops-at-risk.ts";

/** Counts all of today's stops that will miss their slots, whatever the table is filtered by. */
export function RiskBanner(): ReactNode {
  const count = useStopsAtRisk().length;
  if (count === 0) return null;
  const toPlanner = (
    <Link to="/bookings/routes" className="whitespace-nowrap font-medium underline">
      {m.board_risk_plan()}
    </Link>
  );
  return (
    <Banner tone="warning" icon={ClockAlert} action={toPlanner}>
      {m.board_risk_banner({ count })}
    </Banner>
  );
}
