import { m } from "@hamper/messages";
import { isPractice } from "../page-options.ts";
import { LanguageSwitch } from "./language-switch.tsx";
import { Notice } from "./notice.tsx";
import "./site-layout.css";
import { Shirt } from "lucide-react";
import type { ReactNode } from "react";
import { pageLink, storefront } from "../storefront.ts";
import { HelpLine } from "./help-line.tsx";
import { SiteLogo } from "./site-logo.tsx";

type Props = {
  nav?: ReactNode;
  footerLink?: ReactNode;
  /** The page starts with the laundry's name, so a logo needs none beside it. */
  namedInside?: boolean;
  children: ReactNode;
};

/** The laundry's header and footer, around every page but the iframe. */
export function SiteLayout({ nav, footerLink, namedInside, children }: Props): ReactNode {
  const { name, logoUrl } = storefront;
  return (
    <div className="site">
      <header className="site-bar">
        <a className="site-name" href={pageLink("/")}>
          {logoUrl ? (
            <SiteLogo url={logoUrl} alone={namedInside} />
          ) : (
            <>
              <span className="site-mark">
                <Shirt />
              </span>
              <bdi>{name}</bdi>
            </>
          )}
        </a>
        {nav}
        <LanguageSwitch />
      </header>
      <main>
        {isPractice && <Notice tone="info">{m.practice_booking()}</Notice>}
        {children}
      </main>
      <footer className="site-bar screen-only">
        {logoUrl && <bdi>{name}</bdi>}
        <HelpLine />
        {footerLink}
      </footer>
    </div>
  );
}
