import type { Page } from "@hamper/domain/answer";
import type { Complaint } from "@hamper/domain/complaints/complaint";
import { closingBatchSize } from "@hamper/domain/complaints/complaint";
import { callApi, type Query } from "@hamper/ui/api";

/** Every open complaint in a filter, however many pages they fill. */
export async function fetchOpenComplaints(filter: Query, cursor?: string): Promise<Complaint[]> {
  const query = { ...filter, status: "open", limit: closingBatchSize, cursor };
  const { data, nextCursor } = await callApi<Page<Complaint>>("/api/complaints", { query });
  return nextCursor ? [...data, ...(await fetchOpenComplaints(filter, nextCursor))] : data;
}
