import { isOpen, type Stop, stopKey } from "@hamper/domain/stops/stop";
import { inLoadingOrder, isLoadable, isLoaded } from "@hamper/domain/vans/loading";
import { m } from "@hamper/messages";
import { ChevronRight, Package, PackageCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { draftAddress, dropDraft, keepDraft, readDraft } from "../../account/drafts.ts";
import { useAccount } from "../../account/queries.ts";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { ignoreSecondTap } from "./ignore-second-tap.ts";
import { listReferences } from "./list-references.ts";
import { LoadRow } from "./load-row.tsx";
import { TagField } from "./tag-field.tsx";

type Props = { today: Stop[]; now: Date; unsent: boolean };

/** How far loading has got, and the list that it opens. The list comes back after a reload. */
export function LoadTheVan({ today, now, unsent }: Props): ReactNode {
  const address = draftAddress(useAccount().id, "load-the-van");
  const [isShown, setIsShown] = useState(() => readDraft(address) !== undefined);
  const deliveries = inLoadingOrder(today);
  const held = today.filter((stop) => stop.leg === "delivery" && isOpen(stop) && !isLoadable(stop));
  const isFull = deliveries.length > 0 && deliveries.every(isLoaded);
  const progress = m.van_progress({ loaded: deliveries.filter(isLoaded).length, total: deliveries.length });

  function show(next: boolean): void {
    ignoreSecondTap();
    if (next) keepDraft(address, "open");
    else dropDraft(address);
    setIsShown(next);
  }

  return (
    <>
      {deliveries.length > 0 && (
        <button
          type="button"
          className="flex min-h-14 items-center gap-3 px-4 text-start"
          onClick={() => show(true)}
        >
          {isFull ? (
            <PackageCheck className="size-5 text-success" />
          ) : (
            <Package className="size-5 text-muted" />
          )}
          <span className="flex-1 font-medium">{m.van_load()}</span>
          <span className="text-muted text-sm tabular-nums">{progress}</span>
          <ChevronRight className="text-muted rtl:-scale-x-100" />
        </button>
      )}
      {isShown && (
        <Sheet
          title={m.van_load()}
          badge={unsent && <Badge>{m.stops_waiting()}</Badge>}
          onClose={() => show(false)}
        >
          <div className="flex h-full flex-col text-base">
            <div className="border-b px-4 pt-3 pb-2">
              <TagField now={now} />
            </div>
            <div className="flex-1 overflow-y-auto">
              <ul className="divide-y border-b empty:hidden">
                {deliveries.map((stop) => (
                  <LoadRow key={stopKey(stop)} stop={stop} />
                ))}
              </ul>
              {held.length > 0 && (
                <p className="px-4 py-3 text-muted text-sm">
                  {m.van_held({ references: listReferences(held) })}
                </p>
              )}
            </div>
            <div className="flex items-center justify-between gap-3 border-t px-4 py-3">
              <p role="status" className="font-medium tabular-nums">
                {progress}
              </p>
              <Button
                variant={isFull ? "primary" : "secondary"}
                className="h-14! rounded-md! px-8! text-lg!"
                onClick={() => show(false)}
              >
                {m.van_done()}
              </Button>
            </div>
          </div>
        </Sheet>
      )}
    </>
  );
}
