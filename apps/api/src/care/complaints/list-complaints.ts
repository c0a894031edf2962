import type { Page } from "@hamper/domain/answer";
import type {
  Complaint,
  ComplaintCounts,
  ComplaintFilter,
  ComplaintQuery,
} from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels, complaintReasons } from "@hamper/domain/complaints/reasons";
import type { ComplaintStatus } from "@hamper/domain/complaints/statuses";
import { searchForm } from "@hamper/domain/search/search-terms";
import { and, count, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { matching } from "../../orders/records/list-orders.ts";
import { orders } from "../../orders/records/tables.ts";
import { countsOf } from "../../platform/counts/running-counts.ts";
import type { Database } from "../../platform/database/database.ts";
import { pageOf } from "../../platform/database/paging.ts";
import { findComplaints } from "./find-complaints.ts";
import { complaints } from "./tables.ts";

export async function listComplaints(
  db: Database,
  partnerId: string,
  query: ComplaintQuery,
): Promise<Page<Complaint>> {
  const paging = { ...query, limit: query.limit + 1 };
  const rows = await findComplaints(db, partnerId, matchingComplaints(query), paging);
  return pageOf(rows, query, ({ complaint }) => complaint);
}

export async function countComplaints(
  db: Database,
  partnerId: string,
  filter: ComplaintFilter,
): Promise<ComplaintCounts> {
  const narrowed = matchingComplaints({ ...filter, status: undefined });
  const rows = narrowed
    ? await db
        .select({ value: complaints.status, count: count() })
        .from(complaints)
        .where(and(eq(complaints.partnerId, partnerId), narrowed))
        .groupBy(complaints.status)
    : await countsOf<ComplaintStatus>(db, partnerId, "complaints");
  const counts = { open: 0, resolved: 0, dismissed: 0, total: 0 };
  for (const row of rows) {
    counts[row.value] = row.count;
    counts.total += row.count;
  }
  return counts;
}

function matchingComplaints({ q, status, ownerId, orderId }: ComplaintFilter): SQL | undefined {
  return and(
    q ? foundBy(q) : undefined,
    status && eq(complaints.status, status),
    ownerId ? eq(complaints.ownerId, ownerId) : undefined,
    orderId ? eq(complaints.orderId, orderId) : undefined,
  );
}

/** A search finds a complaint by its ticket id, by its reason, or by whatever finds its order. */
function foundBy(q: string): SQL | undefined {
  const typed = searchForm(q);
  const number = /^#?(?:c[\s-]?)?(\d{1,15})$/.exec(typed)?.[1];
  const reasons = complaintReasons.filter((reason) =>
    searchForm(complaintReasonLabels[reason]()).includes(typed),
  );
  return or(
    number ? eq(complaints.number, Number(number)) : undefined,
    // Where only orders can match, the planner is free to join them, and to stop at a full page.
    reasons.length > 0 ? inArray(complaints.reason, reasons) : undefined,
    sql`exists (select from ${orders} where ${orders.id} = ${complaints.orderId} and ${matching({ q }) ?? sql`true`})`,
  );
}
