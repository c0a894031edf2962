import type { HomeKit } from "@hamper/domain/partners/home-kit";
import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { publicRating } from "../../care/ratings/public-rating.ts";
import { pageUrl } from "../../identity/partners/partner.ts";
import { photoIdsOf } from "../../identity/partners/photos.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { robotsOf, sitemapOf } from "./sitemap.ts";

const forAnHour = "public, max-age=3600";

export function homeRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;

  api.handle("GET /api/settings/home", async ({ caller: { partner } }) => ({
    url: pageUrl(config, partner, "/"),
    photoIds: await photoIdsOf(db, partner.id),
    rating: await publicRating(db, partner.id),
    words: { en: wordsFor("en"), ar: wordsFor("ar") },
  }));

  api.get("/robots.txt", async (_request, reply) => {
    reply.type("text/plain; charset=utf-8").header("cache-control", forAnHour);
    return robotsOf(config);
  });

  api.get("/sitemap.xml", async (_request, reply) => {
    const sitemap = await sitemapOf(installation);
    reply.type("application/xml; charset=utf-8").header("cache-control", forAnHour);
    return sitemap;
  });
}

function wordsFor(locale: Locale): HomeKit["words"][Locale] {
  return {
    headline: m.home_title({}, { locale }),
    tagline: m.home_lead({}, { locale }),
    scan: m.poster_scan({}, { locale }),
  };
}
