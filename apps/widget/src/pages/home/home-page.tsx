import "./home-page.css";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import { CalendarCheck, ShoppingBasket, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { HomeAreas } from "./home-areas.tsx";
import { HomeContact } from "./home-contact.tsx";
import { HomeHero } from "./home-hero.tsx";
import { HomeHours } from "./home-hours.tsx";
import { HomePrices } from "./home-prices.tsx";
import { HomeServices } from "./home-services.tsx";
import { HomeTerms } from "./home-terms.tsx";
import { usePreview } from "./use-preview.ts";

const howItWorks = [
  { Icon: CalendarCheck, title: m.home_book_title, text: m.home_book_text },
  { Icon: ShoppingBasket, title: m.home_collect_title, text: m.home_collect_text },
  { Icon: Truck, title: m.home_deliver_title, text: m.home_deliver_text },
];

export function HomePage({ content }: { content: HomeContent }): ReactNode {
  const { own, rating } = usePreview() ?? content;
  const { prices, areas, zones, terms } = content;
  const now = new Date(content.now);
  const nav = (
    <nav className="home-nav">
      <a href="#services">{m.home_services()}</a>
      <a href="#areas">{m.home_areas()}</a>
      <a href="#hours">{m.opening_hours()}</a>
    </nav>
  );
  return (
    <SiteLayout namedInside nav={nav} footerLink={<a href="/partner">{m.site_partner_sign_in()}</a>}>
      <div className="home">
        <HomeHero own={own} rating={rating} now={now} />
        <ol className="home-how" aria-label={m.home_how()}>
          {howItWorks.map(({ Icon, title, text }) => (
            <li key={title()}>
              <Icon />
              <strong>{title()}</strong>
              <span className="muted">{text()}</span>
            </li>
          ))}
        </ol>
        <HomeServices />
        {prices.tables.length > 0 && <HomePrices {...prices} />}
        <div className="home-facts">
          <HomeAreas served={areas} zones={zones} />
          <HomeHours now={now} />
        </div>
        <HomeContact own={own} />
        {terms.length > 0 && <HomeTerms terms={terms} />}
      </div>
    </SiteLayout>
  );
}
