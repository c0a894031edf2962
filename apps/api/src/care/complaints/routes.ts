import { pageSchema, success, successSchema } from "@hamper/domain/answer";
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
} from "@hamper/domain/complaints/complaint";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { handComplaintTo, possibleOwners } from "./complaint-owners.ts";
import { closeComplaints, decideComplaint } from "./decide-complaint.ts";
import { complaintFile, customerComplaint } from "./find-complaints.ts";
import { countComplaints, listComplaints } from "./list-complaints.ts";
import { noteComplaint } from "./note-complaint.ts";
import { raiseComplaint } from "./raise-complaint.ts";

export function complaintRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const anyone = { access: "public" } as const;
  const office = { access: "office" } as const;
  const oneComplaint = { params: IdParams, response: { 200: successSchema(ComplaintFile) } };

  api.post(
    "/api/order-links/:token/complaints",
    {
      config: anyone,
      schema: { params: LinkParams, body: NewComplaint, response: { 201: successSchema(CustomerComplaint) } },
    },
    async ({ params, body }, reply) => {
      const { caller, order } = await orderAtLink(db, params.token);
      const complaint = await raiseComplaint(installation, caller, order.id, body);
      reply.code(201);
      return success(customerComplaint(complaint));
    },
  );

  api.post(
    "/api/orders/:id/complaints",
    {
      config: office,
      schema: { params: IdParams, body: NewComplaint, response: { 201: successSchema(ComplaintFile) } },
    },
    async ({ caller, params, body }, reply) => {
      const { id } = await raiseComplaint(installation, caller, params.id, body);
      reply.code(201);
      return success(await complaintFile(db, caller.partner.id, id));
    },
  );

  api.get(
    "/api/complaints",
    { config: office, schema: { querystring: ComplaintQuery, response: { 200: pageSchema(Complaint) } } },
    ({ caller, query }) => listComplaints(db, caller.partner.id, query),
  );

  api.get(
    "/api/complaints/counts",
    {
      config: office,
      schema: { querystring: ComplaintFilter, response: { 200: successSchema(ComplaintCounts) } },
    },
    async ({ caller, query }) => success(await countComplaints(db, caller.partner.id, query)),
  );

  api.get(
    "/api/complaints/owners",
    { config: office, schema: { response: { 200: successSchema(v.array(Colleague)) } } },
    async ({ caller }) => success(await possibleOwners(db, caller.partner.id)),
  );

  api.post(
    "/api/complaints/close",
    { config: office, schema: { body: BulkClosing, response: { 200: successSchema(BulkClosingReport) } } },
    async ({ caller, body }) => success(await closeComplaints(installation, caller, body)),
  );

  api.get("/api/complaints/:id", { config: office, schema: oneComplaint }, async ({ caller, params }) =>
    success(await complaintFile(db, caller.partner.id, params.id)),
  );

  api.put(
    "/api/complaints/:id/status",
    { config: office, schema: { ...oneComplaint, body: ComplaintDecision } },
    async ({ caller, params, body }) => {
      await decideComplaint(installation, caller, params.id, body);
      return success(await complaintFile(db, caller.partner.id, params.id));
    },
  );

  api.put(
    "/api/complaints/:id/owner",
    { config: office, schema: { ...oneComplaint, body: ComplaintOwner } },
    async ({ caller, params, body }) => {
      await handComplaintTo(installation, caller, params.id, body.ownerId);
      return success(await complaintFile(db, caller.partner.id, params.id));
    },
  );

  api.post(
    "/api/complaints/:id/notes",
    { config: office, schema: { ...oneComplaint, body: NewComplaintNote } },
    async ({ caller, params, body }) => {
      await noteComplaint(installation, caller, params.id, body.text);
      return success(await complaintFile(db, caller.partner.id, params.id));
    },
  );
}
