import "./route-news.css";
import type { RouteProgress } from "@hamper/domain/order-links/route-progress";
import { describeExpected } from "@hamper/domain/planner/expected-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** How many stops come first, and when the driver is expected. */
export function RouteNews({ progress }: { progress: RouteProgress }): ReactNode {
  const { stopsBefore: count, expectedAt, runsLate } = progress;
  const expected = describeExpected(expectedAt, new Date());
  if (!expected) return null;
  return (
    <div className="route-news" data-counted={count !== null}>
      {count !== null && <b>{count > 0 ? m.link_route_stops_before({ count }) : m.link_route_next()}</b>}
      <strong>{expected}</strong>
      {runsLate && <p>{m.link_route_late()}</p>}
    </div>
  );
}
