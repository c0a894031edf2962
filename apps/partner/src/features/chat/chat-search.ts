import { maxNameLength } from "@hamper/domain/input/fields";
import * as v from "valibot";
import { PageTrail } from "../../components/table/pager.tsx";
import { searchParam } from "../../search-param.ts";

/** What an inbox keeps in its address. `thread` is the id of the order whose chat is open. */
export const ChatSearch = v.object({
  q: searchParam(v.pipe(v.string(), v.maxLength(maxNameLength))),
  only: searchParam(v.picklist(["unread"])),
  page: searchParam(PageTrail),
  thread: searchParam(v.string()),
});
export type ChatSearch = v.InferOutput<typeof ChatSearch>;
