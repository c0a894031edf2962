import * as v from "valibot";
import { PageParam, searchParam, WordsParam } from "../../search-param.ts";

/** What an inbox keeps in its address. `thread` is the id of the order whose chat is open. */
export const ChatSearch = v.object({
  q: WordsParam,
  only: searchParam(v.picklist(["unread"])),
  page: PageParam,
  thread: searchParam(v.string()),
});
export type ChatSearch = v.InferOutput<typeof ChatSearch>;
