import "./home-page.css";
import { m } from "@hamper/messages";
import { ArrowRight, CalendarCheck, ShoppingBasket, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { ServiceIcon } from "../../services/service-icon.tsx";
import { pageLink, storefront } from "../../storefront.ts";

const howItWorks = [
  { Icon: CalendarCheck, title: m.home_book_title, text: m.home_book_text },
  { Icon: ShoppingBasket, title: m.home_collect_title, text: m.home_collect_text },
  { Icon: Truck, title: m.home_deliver_title, text: m.home_deliver_text },
];

export function HomePage(): ReactNode {
  return (
    <SiteLayout>
      <title>{storefront.name}</title>
      <div className="home-hero">
        <div>
          <h1>{m.home_title()}</h1>
          <p>{m.home_lead()}</p>
          <a className="button primary" href={pageLink("/v2")}>
            {m.site_book()}
            <ArrowRight className="mirrored" />
          </a>
        </div>
        <ol className="card home-how" aria-label={m.home_how()}>
          {howItWorks.map(({ Icon, title, text }) => (
            <li key={title()}>
              <Icon />
              <strong>{title()}</strong>
              <span className="muted">{text()}</span>
            </li>
          ))}
        </ol>
      </div>
      <section className="home-services">
        <h2>{m.home_services()}</h2>
        <ul>
          {storefront.offers["seven-step"].map((offer) => (
            <li key={offer.id} className="card">
              <ServiceIcon name={offer.icon} />
              <h3>{offer.name}</h3>
              <p className="muted">{offer.description}</p>
              <strong>{offer.priceInfo}</strong>
            </li>
          ))}
        </ul>
      </section>
    </SiteLayout>
  );
}
