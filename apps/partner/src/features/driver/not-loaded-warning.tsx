import type { Stop } from "@hamper/domain/stops/stop";
import { bagsToLoad, isLoadable, isLoaded } from "@hamper/domain/vans/loading";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { ignoreSecondTap } from "./ignore-second-tap.ts";
import { useBagChecks } from "./use-bag-checks.ts";

/** Shown from Start until Arrived, while turning back still helps. It holds nothing up. */
export function NotLoadedWarning({ stop }: { stop: Stop }): ReactNode {
  const { setBags } = useBagChecks();
  if (stop.state !== "started" || !isLoadable(stop) || isLoaded(stop)) return null;
  const bags = bagsToLoad(stop);
  const loaded = stop.bagsLoaded ?? 0;

  function checkIn(): void {
    ignoreSecondTap();
    setBags(stop, bags);
  }

  return (
    <Banner
      tone="warning"
      action={
        <Button size="lg" onClick={checkIn}>
          {m.van_have_them()}
        </Button>
      }
    >
      <p className="text-sm">{loaded > 0 ? m.van_warn_short({ loaded, bags }) : m.van_warn_not_loaded()}</p>
    </Banner>
  );
}
