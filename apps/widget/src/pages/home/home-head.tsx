import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { storefront } from "../../storefront.ts";

export function HomeHead(_props: { content: HomeContent }): ReactNode {
  return (
    <>
      <title>{storefront.name}</title>
      <meta name="description" content={m.home_lead()} />
    </>
  );
}
