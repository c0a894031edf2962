import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Page } from "../../components/page.tsx";
import { priceListQuery, settingsQuery } from "../../components/settings/queries.ts";
import { Loaded } from "../../components/states.tsx";
import { FileButtons } from "./file-buttons.tsx";
import { FromPrices } from "./from-prices.tsx";
import { PriceEditor } from "./price-editor.tsx";

export function PricesPage(): ReactNode {
  const settings = useQuery(settingsQuery);
  const list = useQuery(priceListQuery);
  return (
    <Page
      title={m.grid_title()}
      description={m.grid_about()}
      actions={settings.data && <FileButtons services={settings.data.services} />}
    >
      <Loaded query={settings}>
        {({ services }) => (
          <Loaded query={list}>
            {(priceList) => (
              <>
                <PriceEditor services={services} priceList={priceList} />
                <FromPrices services={services} priceList={priceList} />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
