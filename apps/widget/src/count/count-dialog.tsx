import { Notice } from "../components/notice.tsx";
import "./count-dialog.css";
import type { Flow } from "@hamper/domain/catalogue/flow";
import { formatList } from "@hamper/domain/language/format-list";
import { formatAed } from "@hamper/domain/money/fils";
import { countChanges, countUnder, recounted } from "@hamper/domain/orders/booking-count";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Pending } from "../components/pending.tsx";
import { addService, useDraft } from "../draft.ts";
import { forgetOutdatedPrices, usePrices } from "../prices.ts";
import { fetchPriceList } from "../services/fetch-price-list.ts";
import { useLoaded } from "../use-loaded.ts";
import { AlsoIncluded } from "./also-included.tsx";
import { PriceList } from "./price-list.tsx";
import { asTyped, readCount } from "./typed-count.ts";

/** The draft takes the count on closing, since a service that joins it may clear a time and so change the step. */
export function CountDialog({ flow, onClose }: { flow: Flow; onClose: () => void }): ReactNode {
  const { data: prices, ...loading } = useLoaded(fetchPriceList);
  const [draft, rates] = [useDraft(), usePrices()];

  const seen = countUnder(draft.services, draft.count);
  const kept = prices ? recounted(seen, prices) : seen;
  const changes = countChanges(seen, kept);
  const typed = draft.counting ?? asTyped(kept);
  const { items: count, problems } = readCount(typed, prices ?? []);
  const others = rates.offers[flow].filter((offer) => !draft.services.includes(offer));
  const joining = others.filter((offer) => countUnder([offer], count).length > 0);
  const services = [...draft.services, ...joining];
  const terms = bookingTerms(flow, { ...draft, services, count }, rates);
  const [problem] = problems.values();

  function close(): void {
    onClose();
    if (!prices) return;
    // Escape closes it over a slip, which must not cost the garment its earlier count.
    const earlier = asTyped(kept.filter(({ id }) => problems.has(id)));
    useDraft.setState({ count: readCount({ ...typed, ...earlier }, prices).items, counting: undefined });
    forgetOutdatedPrices();
    for (const offer of joining) addService(offer);
  }

  return (
    <Dialog title={m.count_title()} wide onClose={close}>
      <div className="count">
        {prices ? (
          <PriceList
            offers={[...draft.services, ...others]}
            prices={prices}
            typed={typed}
            count={{ items: count, problems }}
            onType={(id, text) => useDraft.setState({ counting: { ...typed, [id]: text } })}
          />
        ) : (
          <Pending {...loading} />
        )}
      </div>
      <div className="count-foot">
        {changes.length > 0 && <Notice tone="warning">{changes.join(" ")}</Notice>}
        {problem && (
          <p className="field-error" role="alert">
            {problem}
          </p>
        )}
        {joining.length > 0 && (
          <small>{m.count_joining({ services: formatList(joining.map(({ name }) => name)) })}</small>
        )}
        {prices && count.length > 0 && <AlsoIncluded terms={terms} />}
        <div role="status">
          {prices && (
            <>
              <small>{m.estimated_total()}</small> <strong>{formatAed(estimateOf(terms).totalFils)}</strong>
            </>
          )}
        </div>
        <Button look="primary" disabled={Boolean(problem)} onClick={close}>
          {m.done()}
        </Button>
      </div>
    </Dialog>
  );
}
