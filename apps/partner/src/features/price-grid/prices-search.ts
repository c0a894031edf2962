import { useSearch } from "@tanstack/react-router";
import * as v from "valibot";
import { type SearchChange, useSearchChange } from "../../components/use-search-change.ts";
import { searchParam, WordsParam } from "../../search-param.ts";

const PricesSearch = v.object({
  search: WordsParam,
  category: WordsParam,
  open: searchParam(v.picklist(["starter", "import"])),
});
type PricesSearch = v.InferOutput<typeof PricesSearch>;

/** The page also stands in the guided set-up, under a route that does not check these. */
export function usePricesSearch(): [PricesSearch, SearchChange<PricesSearch>["filter"]] {
  return [v.parse(PricesSearch, useSearch({ strict: false })), useSearchChange<PricesSearch>().filter];
}
