import type { Stop } from "@hamper/domain/stops/stop";
import { bagsToLoad, isLoaded } from "@hamper/domain/vans/loading";
import { m } from "@hamper/messages";
import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { useBagChecks } from "./use-bag-checks.ts";

/** The row ticks all of a delivery's bags, or none. Its buttons count them one by one. */
export function LoadRow({ stop }: { stop: Stop }): ReactNode {
  const { setBags } = useBagChecks();
  const { reference, ticket, bagsLoaded: loaded = 0 } = stop;
  const bags = bagsToLoad(stop);
  const isShort = loaded > 0 && !isLoaded(stop);
  const step = { size: "lg", variant: "secondary" } as const;

  return (
    <li aria-label={reference} className="flex items-center gap-2 pe-4">
      <label className="flex min-h-16 min-w-0 flex-1 cursor-pointer items-center gap-3 py-2 ps-4">
        <input
          type="checkbox"
          className="size-6 shrink-0 accent-brand"
          checked={isLoaded(stop)}
          ref={(box) => {
            if (box) box.indeterminate = isShort;
          }}
          // The second half of a double tap would take the bags out again.
          onClick={(click) => click.detail < 2 && setBags(stop, isLoaded(stop) ? 0 : bags)}
          readOnly
        />
        <span className="grid min-w-0">
          <span className="flex flex-wrap items-baseline gap-x-2 tabular-nums">
            <bdi className="font-semibold">{reference}</bdi>
            <span className={classes("text-sm", isShort ? "font-medium text-warning" : "text-muted")}>
              {isShort ? m.van_bags_of({ loaded, bags }) : m.stops_bags({ count: bags })}
            </span>
          </span>
          {ticket && (
            <span className="text-sm">{m.switch_old_ticket({ ticket: `\u2068${ticket}\u2069` })}</span>
          )}
          <span className="truncate text-muted text-sm">
            <bdi>{stop.customerName}</bdi>
          </span>
        </span>
      </label>
      {bags > 1 && (
        <>
          <IconButton
            {...step}
            icon={Minus}
            label={m.stops_fewer_bags()}
            disabled={loaded === 0}
            onClick={() => setBags(stop, loaded - 1)}
          />
          <IconButton
            {...step}
            icon={Plus}
            label={m.stops_more_bags()}
            disabled={isLoaded(stop)}
            onClick={() => setBags(stop, loaded + 1)}
          />
        </>
      )}
    </li>
  );
}
