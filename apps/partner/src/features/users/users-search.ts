import { useSearch } from "@tanstack/react-router";
import * as v from "valibot";
import { PageTrail } from "../../components/table/pager.tsx";
import { useSearchChange } from "../../components/use-search-change.ts";
import { searchParam } from "../../search-param.ts";

export const UsersSearch = v.object({
  tab: searchParam(v.picklist(["technicians"])),
  q: searchParam(v.string()),
  show: searchParam(v.picklist(["inactive"])),
  page: searchParam(PageTrail),
});
type UsersSearch = v.InferOutput<typeof UsersSearch>;

/** The tab and filters in the address. Any change but a page turn goes back to the first page. */
export function useUsersSearch(): [UsersSearch, (changes: UsersSearch) => void] {
  return [useSearch({ from: "/_shell/users" }), useSearchChange<UsersSearch>().filter];
}
