import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { handComplaintTo, possibleOwners } from "./complaint-owners.ts";
import { closeComplaints, decideComplaint } from "./decide-complaint.ts";
import { complaintFacts, complaintFile } from "./find-complaints.ts";
import { countComplaints, listComplaints } from "./list-complaints.ts";
import { noteComplaint } from "./note-complaint.ts";
import { raiseComplaint } from "./raise-complaint.ts";

export function complaintRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("POST /api/order-links/:token/complaints", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const complaint = await raiseComplaint(installation, caller, order.id, body);
    return { ...complaintFacts(complaint), answer: "" };
  });

  api.handle("POST /api/orders/:id/complaints", async ({ caller, params, body }) => {
    const { id } = await raiseComplaint(installation, caller, params.id, body);
    return complaintFile(db, caller.partner.id, id);
  });

  api.handle("GET /api/complaints", ({ caller, query }) => listComplaints(db, caller.partner.id, query));

  api.handle("GET /api/complaints/counts", ({ caller, query }) =>
    countComplaints(db, caller.partner.id, query),
  );

  api.handle("GET /api/complaints/owners", ({ caller }) => possibleOwners(db, caller.partner.id));

  api.handle("POST /api/complaints/close", ({ caller, body }) => closeComplaints(installation, caller, body));

  api.handle("GET /api/complaints/:id", ({ caller, params }) =>
    complaintFile(db, caller.partner.id, params.id),
  );

  api.handle("PUT /api/complaints/:id/status", async ({ caller, params, body }) => {
    await decideComplaint(installation, caller, params.id, body);
    return complaintFile(db, caller.partner.id, params.id);
  });

  api.handle("PUT /api/complaints/:id/owner", async ({ caller, params, body }) => {
    await handComplaintTo(installation, caller, params.id, body.ownerId);
    return complaintFile(db, caller.partner.id, params.id);
  });

  api.handle("POST /api/complaints/:id/notes", async ({ caller, params, body }) => {
    await noteComplaint(installation, caller, params.id, body.text);
    return complaintFile(db, caller.partner.id, params.id);
  });
}
