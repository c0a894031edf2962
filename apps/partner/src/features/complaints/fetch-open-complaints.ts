import type { Complaint } from "@hamper/domain/complaints/complaint";
import { closingBatchSize } from "@hamper/domain/complaints/complaint";
import type { Query } from "@hamper/domain/routes/call";
import { api } from "../../api.ts";

/** Every open complaint in a filter, however many pages they fill. */
export async function fetchOpenComplaints(
  filter: Query<"GET /api/complaints/counts">,
  cursor?: string,
): Promise<Complaint[]> {
  const query = { ...filter, status: "open", limit: closingBatchSize, cursor } as const;
  const { data, nextCursor } = await api("GET /api/complaints", { query });
  return nextCursor ? [...data, ...(await fetchOpenComplaints(filter, nextCursor))] : data;
}
