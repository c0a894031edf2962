import "./home-services.css";
import { formatPrice } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { VatNote } from "../../components/vat-note.tsx";
import { ServiceIcon } from "../../services/service-icon.tsx";
import { pageLink, storefront } from "../../storefront.ts";

export function HomeServices(): ReactNode {
  const { offers, minimumOrderFils } = storefront;
  return (
    <section id="services" className="home-services">
      <h2>{m.home_services()}</h2>
      {offers["seven-step"].length === 0 && <Notice tone="info">{m.booking_no_services()}</Notice>}
      <ul>
        {offers["seven-step"].map((offer) => (
          <li key={offer.id} className="card">
            <ServiceIcon name={offer.icon} />
            <h3>{offer.name}</h3>
            <p className="muted">{offer.description}</p>
            <div>
              <p>
                <strong>{offer.priceInfo}</strong>
                {offer.turnaroundDays > 1 && (
                  <small>{m.turnaround_tag({ days: offer.turnaroundDays })}</small>
                )}
              </p>
              <a
                className="button tinted"
                href={pageLink("/v2", { service: offer.id })}
                aria-label={m.home_book_service({ service: offer.name })}
              >
                {m.home_choose()}
              </a>
            </div>
          </li>
        ))}
      </ul>
      <p className="muted">
        <VatNote /> {m.home_price_note()}{" "}
        {storefront.zoned
          ? m.zone_home_note()
          : minimumOrderFils > 0 && m.booking_minimum_note({ minimum: formatPrice(minimumOrderFils) })}
      </p>
    </section>
  );
}
