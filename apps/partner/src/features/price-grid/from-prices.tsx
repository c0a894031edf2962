import type { PriceListItem } from "@hamper/domain/billing/price-list";
import type { Service } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatPrice } from "@hamper/domain/money/fils";
import { type FromOffer, fromOffers } from "@hamper/domain/price-grid/from-offers";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";
import { editService } from "../../components/settings/queries.ts";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";

type Props = { services: Service[]; priceList: PriceListItem[] };

/** Offers to set each service's "From" to its cheapest saved garment. */
export function FromPrices({ services, priceList }: Props): ReactNode {
  const offers = fromOffers(services, priceList);
  if (offers.length === 0) return null;
  return (
    <div className="card">
      <Section title={m.grid_from_title()}>
        <p className="text-muted">{m.grid_from_about()}</p>
        <ul className="-mb-2 divide-y">
          {offers.map((offer) => (
            <Offer key={offer.service.id} {...offer} />
          ))}
        </ul>
      </Section>
    </div>
  );
}

function Offer({ service, cheapest, terms }: FromOffer): ReactNode {
  const [name, price] = [nameIn(service), formatPrice(cheapest.priceFils)];
  const shown = new Set(Object.values(service.terms).map(({ priceFils }) => formatPrice(priceFils)));
  const setting = useWrite({
    async send(to: Service["terms"], key): Promise<void> {
      const from = service.terms;
      await editService(service.id, { terms: to, was: { terms: from } }, key);
      offerUndo(
        m.grid_from_done({ name, price }),
        (again) => editService(service.id, { terms: from, was: { terms: to } }, again),
        { subject: service.id },
      );
    },
    onError: toastFailure,
  });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-2">
      <p className="min-w-0 flex-1 basis-64">
        <bdi className="font-medium">{name}</bdi>
        <span className="block text-muted">
          {m.grid_from_differs({ shown: [...shown].join(" / "), garment: nameIn(cheapest), price })}
        </span>
      </p>
      <Button size="sm" busy={setting.isPending} onClick={() => setting.mutate(terms)}>
        {m.grid_from_set({ price })}
        <span className="sr-only">: {name}</span>
      </Button>
    </li>
  );
}
