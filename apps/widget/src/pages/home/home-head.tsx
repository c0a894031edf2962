import type { HomeContent } from "@hamper/domain/partners/home-content";
import { homeWords } from "@hamper/domain/partners/home-words";
import { languageLinks, urlIn } from "@hamper/domain/partners/language-links";
import { photoPath } from "@hamper/domain/partners/photo";
import { structuredData } from "@hamper/domain/partners/structured-data";
import { getLocale } from "@hamper/messages/runtime";
import type { ReactNode } from "react";
import { storefront } from "../../storefront.ts";

/** Garments on a plain ground, for a laundry with neither a photo nor a logo. */
const plainPicture = "/widget/share.png";

/** What search engines and chat apps read. Only the server renders it. */
export function HomeHead({ content }: { content: HomeContent }): ReactNode {
  const { name, logoUrl, brandColour } = storefront;
  const { url, own } = content;
  const { headline, tagline } = homeWords(own);
  const title = `${name} · ${headline}`;
  const canonical = urlIn(getLocale(), url);
  const picture = own.photoId ? photoPath(own.photoId) : (logoUrl ?? plainPicture);
  const image = new URL(picture, url).href;
  // With no "<", a laundry's own words cannot end the script element.
  const json = JSON.stringify(structuredData(storefront, content, image)).replaceAll("<", "\\u003c");
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={tagline} />
      <meta name="theme-color" content={brandColour} />
      <link rel="canonical" href={canonical} />
      {languageLinks(url).map((link) => (
        <link key={link.hrefLang} rel="alternate" {...link} />
      ))}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={tagline} />
      <meta property="og:url" content={canonical} />
      <meta property="og:image" content={image} />
      <meta property="og:locale" content={`${getLocale()}_AE`} />
      <meta name="twitter:card" content={picture === logoUrl ? "summary" : "summary_large_image"} />
      <script type="application/ld+json">{json}</script>
    </>
  );
}
