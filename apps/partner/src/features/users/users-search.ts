import { useSearch } from "@tanstack/react-router";
import * as v from "valibot";
import { useSearchChange } from "../../components/use-search-change.ts";
import { PageParam, searchParam, WordsParam } from "../../search-param.ts";

export const UsersSearch = v.object({
  tab: searchParam(v.picklist(["technicians"])),
  q: WordsParam,
  show: searchParam(v.picklist(["inactive"])),
  page: PageParam,
});
type UsersSearch = v.InferOutput<typeof UsersSearch>;

/** The tab and filters in the address. A change goes back to the first page. */
export function useUsersSearch(): [UsersSearch, (changes: UsersSearch) => void] {
  // The guided set-up shows this page too.
  return [v.parse(UsersSearch, useSearch({ strict: false })), useSearchChange<UsersSearch>().filter];
}
