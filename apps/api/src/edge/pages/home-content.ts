import { clausesIn, noTerms, topicLabels } from "@hamper/domain/laundry-terms/clauses";
import { homeAreas, homeZones } from "@hamper/domain/partners/home-areas";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { homePrices } from "@hamper/domain/partners/home-prices";
import { HomeSettings } from "@hamper/domain/partners/home-settings";
import * as v from "valibot";
import { publicRating } from "../../care/ratings/public-rating.ts";
import { termsNamed } from "../../identity/laundry-terms/find-terms.ts";
import { areasOf } from "../../identity/partners/areas.ts";
import { type Partner, pageUrl } from "../../identity/partners/partner.ts";
import { priceListOf } from "../../identity/partners/price-list.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export async function homeContentOf(
  { db, config, now }: Installation,
  partner: Partner,
): Promise<HomeContent> {
  const { id, settings } = partner;
  const [priceList, areas, terms, rating] = await Promise.all([
    priceListOf(db, id),
    areasOf(db, id),
    termsNamed(db, id, partner.termsVersion),
    settings.showRating ? publicRating(db, id) : null,
  ]);
  return {
    now: now().toISOString(),
    url: pageUrl(config, partner, "/"),
    own: v.parse(HomeSettings, settings),
    rating,
    prices: homePrices({ services: settings.services, priceList }),
    areas: homeAreas(areas),
    zones: homeZones(areas, settings),
    terms: clausesIn(terms ?? noTerms).map(({ topic, text, url }) => ({
      title: topicLabels[topic](),
      text,
      url,
    })),
  };
}
