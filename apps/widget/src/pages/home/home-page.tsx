import "./home-page.css";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import { ArrowRight, CalendarCheck, Repeat, ShoppingBasket, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { pageLink } from "../../storefront.ts";
import { HomeAreas } from "./home-areas.tsx";
import { HomeHours } from "./home-hours.tsx";
import { HomeServices } from "./home-services.tsx";

const howItWorks = [
  { Icon: CalendarCheck, title: m.home_book_title, text: m.home_book_text },
  { Icon: ShoppingBasket, title: m.home_collect_title, text: m.home_collect_text },
  { Icon: Truck, title: m.home_deliver_title, text: m.home_deliver_text },
];

export function HomePage({ content }: { content: HomeContent }): ReactNode {
  return (
    <SiteLayout footerLink={<a href="/partner">{m.site_partner_sign_in()}</a>}>
      <div className="home-hero">
        <div>
          <h1>{m.home_title()}</h1>
          <p>{m.home_lead()}</p>
          <div className="home-actions">
            <a className="button primary" href={pageLink("/v2")}>
              {m.site_book()}
              <ArrowRight className="mirrored" />
            </a>
            <a className="button secondary" href={pageLink("/book")}>
              <Repeat />
              {m.home_book_regular()}
            </a>
          </div>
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
      <HomeServices />
      <div className="home-facts">
        <HomeAreas />
        <HomeHours now={new Date(content.now)} />
      </div>
    </SiteLayout>
  );
}
