import { complaintStatuses } from "@hamper/domain/complaints/statuses";
import { Id } from "@hamper/domain/input/fields";
import * as v from "valibot";
import { searchParam } from "../../search-param.ts";
import { ChatSearch } from "../chat/chat-search.ts";

/** What the Complaints page keeps in its address. `complaint`, `ticket` and `thread` name what is open. */
export const ComplaintSearch = v.object({
  ...v.omit(ChatSearch, ["only"]).entries,
  tab: searchParam(v.picklist(["support", "marketplace"])),
  state: searchParam(v.picklist(complaintStatuses)),
  ownerId: searchParam(Id),
  complaint: searchParam(v.string()),
  ticket: searchParam(v.string()),
});
export type ComplaintSearch = v.InferOutput<typeof ComplaintSearch>;
