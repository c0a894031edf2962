import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import {
  BulkClosing,
  BulkClosingReport,
  Colleague,
  Complaint,
  ComplaintCounts,
  ComplaintDecision,
  ComplaintFile,
  ComplaintFilter,
  ComplaintOwner,
  ComplaintQuery,
  CustomerComplaint,
  NewComplaint,
  NewComplaintNote,
} from "../complaints/complaint.ts";
import { IdParams, LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const complaintRoutes = {
  "GET /api/complaints": { access: "office", query: ComplaintQuery, answer: pageSchema(Complaint) },
  "GET /api/complaints/counts": { access: "office", query: ComplaintFilter, data: ComplaintCounts },
  "GET /api/complaints/owners": { access: "office", data: v.array(Colleague) },
  "POST /api/complaints/close": { access: "office", body: BulkClosing, data: BulkClosingReport },
  "GET /api/complaints/:id": { access: "office", params: IdParams, data: ComplaintFile },
  "PUT /api/complaints/:id/status": {
    access: "office",
    params: IdParams,
    body: ComplaintDecision,
    data: ComplaintFile,
  },
  "PUT /api/complaints/:id/owner": {
    access: "office",
    params: IdParams,
    body: ComplaintOwner,
    data: ComplaintFile,
  },
  "POST /api/complaints/:id/notes": {
    access: "office",
    params: IdParams,
    body: NewComplaintNote,
    data: ComplaintFile,
  },
  "POST /api/orders/:id/complaints": {
    access: "office",
    params: IdParams,
    body: NewComplaint,
    status: 201,
    data: ComplaintFile,
  },
  "POST /api/order-links/:token/complaints": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: NewComplaint,
    status: 201,
    data: CustomerComplaint,
  },
} satisfies Routes;
