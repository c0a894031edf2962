import { lazyRouteComponent } from "@tanstack/react-router";
import { type ReactNode, Suspense } from "react";
import { Boundary } from "../../../components/boundary.tsx";

// Chart.js is fetched only once there is something to draw.
export const BarChart = lazyRouteComponent(() => import("./charts.tsx"), "BarChart");
export const DailyChart = lazyRouteComponent(() => import("./charts.tsx"), "DailyChart");
export const DonutChart = lazyRouteComponent(() => import("./charts.tsx"), "DonutChart");

/** Holds a chart's place, so that nothing moves when it arrives. */
export function ChartFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="relative h-50 min-w-0 [&>[role=alert]>*]:py-2">
      <Boundary>
        <Suspense fallback={<div className="h-full rounded-sm bg-canvas motion-safe:animate-pulse" />}>
          {children}
        </Suspense>
      </Boundary>
    </div>
  );
}
