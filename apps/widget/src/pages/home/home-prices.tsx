import type { DrawingName } from "@hamper/domain/billing/drawing-of";
import { findPrices, indexPrices } from "@hamper/domain/billing/find-prices";
import { byCategory, byGarment, type PriceTable, priceTable } from "@hamper/domain/billing/price-tables";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { HomeContent } from "@hamper/domain/partners/home-content";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../../components/button.tsx";
import { Drawing } from "../../components/drawing.tsx";
import { Pending } from "../../components/pending.tsx";
import { fetchPriceList } from "../../services/fetch-price-list.ts";
import { storefront } from "../../storefront.ts";
import { PriceGrid } from "./price-grid.tsx";
import { SearchBox } from "./search-box.tsx";
import { useOnceWanted } from "./use-once-wanted.ts";

/** Rows, and categories, are added this many at a time. */
const batch = 30;

/** The page comes with the start of the list. Searching, or asking for more, fetches the whole of it. */
export function HomePrices({ tables: first, categoryCount }: HomeContent["prices"]): ReactNode {
  const [typed, setTyped] = useState("");
  const [rowsWanted, setRowsWanted] = useState(() => new Map<string, number>());
  const [tablesWanted, setTablesWanted] = useState(first.length);
  const wantsMore = rowsWanted.size > 0 || tablesWanted > first.length;
  const { data: prices, ...loading } = useOnceWanted(fetchPriceList, wantsMore || typed !== "");
  const categories = useMemo(
    () => prices && byCategory([...byGarment(prices).values()], ({ category }) => category),
    [prices],
  );
  const isWaiting = !prices && !loading.error;

  const tables =
    categories?.slice(0, tablesWanted).map(([category, garments], place) => {
      const limit = rowsWanted.get(category) ?? first[place]?.rows.length ?? 5;
      return tableOf(category, garments, limit);
    }) ?? first;

  function showMoreOf({ category, rows }: PriceTable): void {
    setRowsWanted(new Map(rowsWanted).set(category, rows.length + batch));
    if (loading.error) loading.retry();
  }

  return (
    <section className="home-prices">
      <h2>{m.home_prices()}</h2>
      <div className="card stack">
        <SearchBox label={m.home_prices_search()} example={m.home_prices_example()} onType={setTyped} />
        {typed && prices && <Found prices={prices} typed={typed} />}
        {!prices && (typed || Boolean(loading.error)) && <Pending {...loading} />}
        <div hidden={typed !== ""}>
          {tables.map((table, place) => (
            <details key={table.category} open={place === 0}>
              <summary className="home-row">
                <Drawing name={table.rows[0]?.drawing as DrawingName} />
                <bdi>
                  {table.category || (categoryCount > 1 ? m.home_prices_other() : m.home_prices_all())}
                </bdi>
                <small>{m.home_prices_count({ count: table.count })}</small>
                <ChevronDown />
              </summary>
              <PriceGrid
                table={table}
                busy={isWaiting && rowsWanted.has(table.category)}
                onMore={() => showMoreOf(table)}
              />
            </details>
          ))}
          {(categories?.length ?? categoryCount) > tables.length && (
            <Button
              busy={isWaiting && tablesWanted > tables.length}
              onClick={() => setTablesWanted(tables.length + batch)}
            >
              {m.home_prices_more()}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}

/** The closest garments first, each with all its prices. */
function Found({ prices, typed }: { prices: PublicPrice[]; typed: string }): ReactNode {
  const [limit, setLimit] = useState(batch);
  const [all, index] = useMemo(() => [byGarment(prices), indexPrices(prices)] as const, [prices]);
  const found = [...byGarment(findPrices(index, typed)).keys()].map((key) => all.get(key) ?? []);
  return (
    <>
      <p role="status" className="muted">
        {found.length > 0 ? m.home_prices_count({ count: found.length }) : m.home_prices_none()}
      </p>
      {found.length > 0 && (
        <PriceGrid table={tableOf("", found, limit)} onMore={() => setLimit(limit + batch)} />
      )}
    </>
  );
}

function tableOf(category: string, garments: PublicPrice[][], limit: number): PriceTable {
  return priceTable(category, garments, { services: storefront.offers["seven-step"], limit });
}
