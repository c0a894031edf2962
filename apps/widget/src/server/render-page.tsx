import { readColour } from "@hamper/domain/embedding/options";
import { lookOf } from "@hamper/domain/partners/look";
import type { CustomerPage, PageVisit } from "@hamper/domain/partners/page-visit";
import { m } from "@hamper/messages";
import { getLocale, getTextDirection } from "@hamper/messages/runtime";
import type { ReactNode } from "react";
import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { pageOptions, readPageOptions } from "../page-options.ts";
import { HomeHead } from "../pages/home/home-head.tsx";
import { HomePage } from "../pages/home/home-page.tsx";
import { IframePage } from "../pages/iframe/iframe-page.tsx";
import { PanelPage } from "../pages/panel/panel-page.tsx";
import { storefrontPrices, usePrices } from "../prices.ts";
import { preselectedOffers } from "../services/preselected.ts";
import { setStorefront, storefront } from "../storefront.ts";
import { beforeStart } from "./before-start.ts";
import { TypefaceLinks } from "./typeface-links.tsx";

export const inlineScript = `(${beforeStart})()`;

/** Fills one of the HTML files for a visit. Nothing here may wait: the next visit replaces the storefront. */
export function renderPage(template: string, visit: PageVisit): string {
  const { page } = visit;
  readPageOptions(visit.search);
  setStorefront(visit.storefront);
  // React draws a store's initial state on the server.
  Object.assign(usePrices.getInitialState(), storefrontPrices());

  const firstScreen = renderToString(<FirstScreen page={page} />);
  const parts: Record<string, string> = {
    '<html lang="en">': htmlTag(page),
    "<!--head-->": `${renderToStaticMarkup(<Head page={page} />)}<script>${inlineScript}</script>`,
    "<!--root-->": firstScreen,
    "<!--data-->":
      dataTag("storefront", storefront) + (page.name === "home" ? dataTag("content", page.content) : ""),
  };
  return (firstScreen ? shelveScripts(template) : template).replaceAll(
    new RegExp(Object.keys(parts).join("|"), "g"),
    (mark) => parts[mark] ?? mark,
  );
}

/** Inside a template they wait for `beforeStart`, so that the first paint never waits for them. */
function shelveScripts(template: string): string {
  return template.replaceAll(
    /<script type="module".*?<\/script>|<link rel="modulepreload".*?>/g,
    "<template>$&</template>",
  );
}

function htmlTag(page: CustomerPage): string {
  const brandColour = readColour(pageOptions.colour) ?? storefront.brandColour;
  const style = Object.entries(lookOf({ ...storefront, brandColour })).map((property) => property.join(":"));
  const theme = pageOptions.theme === "dark" ? "dark" : "light";
  const notFound = page.name === "site" && page.notFound ? " data-not-found" : "";
  return `<html lang="${getLocale()}" dir="${getTextDirection()}" data-theme="${theme}" style="${style.join(";")}"${notFound}>`;
}

function Head({ page }: { page: CustomerPage }): ReactNode {
  return (
    <>
      {/* The data follows the first screen, which would shift if it were painted half read. */}
      <link rel="expect" href="#storefront" blocking="render" />
      <TypefaceLinks />
      {page.name === "home" && <HomeHead content={page.content} />}
      {(page.name === "iframe" || page.name === "panel") && (
        <title>{m.booking_page_title({ name: storefront.name })}</title>
      )}
    </>
  );
}

function FirstScreen({ page }: { page: CustomerPage }): ReactNode {
  if (page.name === "home") return <HomePage content={page.content} />;
  // An address that names a service starts at step 2, which waits for today's slots.
  if (page.name === "site" || preselectedOffers("seven-step").length > 0) return null;
  return page.name === "iframe" ? <IframePage /> : <PanelPage />;
}

/** With no "<", a laundry's own words cannot end the script element. */
function dataTag(id: string, data: object): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}
