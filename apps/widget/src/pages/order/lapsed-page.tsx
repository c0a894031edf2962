import "./lapsed-page.css";
import { linkLifeDays } from "@hamper/domain/order-links/lapse";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { pageLink } from "../../storefront.ts";

export function LapsedPage(): ReactNode {
  return (
    <SiteLayout>
      <title>{m.link_lapsed_title()}</title>
      <div className="lapsed-page">
        <span className="lapsed-icon">
          <ShieldCheck />
        </span>
        <h1>{m.link_lapsed_title()}</h1>
        <p>{m.link_lapsed_why({ days: linkLifeDays })}</p>
        <a className="button primary" href={pageLink("/v2", { lang: document.documentElement.lang })}>
          {m.link_lapsed_book()}
        </a>
        <p className="muted">{m.link_lapsed_invoice()}</p>
      </div>
    </SiteLayout>
  );
}

export function isLapsed(error: unknown): boolean {
  return error instanceof ApiError && error.code === "link_expired";
}
