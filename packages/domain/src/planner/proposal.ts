import * as v from "valibot";
import { CalendarDate } from "../time/calendar-date.ts";
import { RouteEdit } from "./route-edit.ts";
import { scopes } from "./scope.ts";

export const ProposalRequest = v.object({
  date: CalendarDate,
  scope: v.picklist(scopes),
  /** Whether stops whose technician was chosen by hand may change hands too. */
  freePinned: v.optional(v.boolean(), false),
});
export type ProposalRequest = v.InferOutput<typeof ProposalRequest>;

/** An improvement that is not saved anywhere. */
export const Proposal = v.object({
  edit: RouteEdit,
  roadSource: v.picklist(["straight", "osrm", "fallback"]),
});
export type Proposal = v.InferOutput<typeof Proposal>;
