import "./not-found-page.css";
import { m } from "@hamper/messages";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { pageLink } from "../../storefront.ts";

export function NotFoundPage(): ReactNode {
  return (
    <SiteLayout>
      <title>{m.not_found_title()}</title>
      <div className="not-found">
        <SearchX />
        <h1>{m.not_found_title()}</h1>
        <a className="button primary" href={pageLink("/")}>
          {m.not_found_home()}
        </a>
      </div>
    </SiteLayout>
  );
}
