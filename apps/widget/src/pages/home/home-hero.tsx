import "./home-hero.css";
import type { DrawingName } from "@hamper/domain/billing/drawing-of";
import { whatsappLink } from "@hamper/domain/customers/whatsapp-link";
import { formatNumber } from "@hamper/domain/language/format-number";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { homeWords } from "@hamper/domain/partners/home-words";
import { photoPath } from "@hamper/domain/partners/photo";
import { describeHours } from "@hamper/domain/scheduling/describe-hours";
import { hoursOn, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { m } from "@hamper/messages";
import { ArrowRight, Clock, MessageCircle, Repeat, Star } from "lucide-react";
import type { ReactNode } from "react";
import { Drawing } from "../../components/drawing.tsx";
import { pageLink, storefront } from "../../storefront.ts";

const garments: DrawingName[] = ["shirt", "kandura", "dress", "abaya", "suit", "shoe"];

type Props = Pick<HomeContent, "own" | "rating"> & { now: Date };

export function HomeHero({ own, rating, now }: Props): ReactNode {
  const { headline, tagline } = homeWords(own);
  const hours = hoursOn(storefront, workingDayAt(storefront, now));
  return (
    <div className="home-hero">
      <div>
        {storefront.logoUrl && (
          <p className="home-name">
            <bdi>{storefront.name}</bdi>
          </p>
        )}
        <h1>
          <bdi>{headline}</bdi>
        </h1>
        <p className="home-tagline">
          <bdi>{tagline}</bdi>
        </p>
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
        <div className="home-proof muted">
          {rating && (
            <p className="home-rating">
              <Star />
              <span>
                <strong>{m.home_rating({ stars: rating.average.toFixed(1) })}</strong> ·{" "}
                {m.home_rating_count({ count: rating.count, shown: formatNumber(rating.count) })}
              </span>
            </p>
          )}
          {hours && (
            <p>
              <Clock />
              {m.home_today({ hours: describeHours(hours) })}
            </p>
          )}
          {own.whatsappPhone && (
            <a href={whatsappLink(own.whatsappPhone)} rel="noreferrer">
              <MessageCircle />
              {m.home_ask_whatsapp()}
            </a>
          )}
        </div>
      </div>
      {own.photoId ? (
        <img className="home-picture" src={photoPath(own.photoId)} alt="" fetchPriority="high" />
      ) : (
        <div className="home-picture home-wardrobe">
          {garments.map((name) => (
            <Drawing key={name} name={name} />
          ))}
        </div>
      )}
    </div>
  );
}
