import * as v from "valibot";
import { takesImport } from "../importing/request.ts";
import { withWas } from "../merging/changes.ts";
import { IssuedLink } from "../people/access-link.ts";
import { ChangedTechnician, NewTechnician, Technician, TechnicianChanges } from "../people/technician.ts";
import { TechnicianImportAnswer } from "../people/technician-import.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const technicianRoutes = {
  "GET /api/technicians": {
    access: "orders",
    scope: "technicians:read",
    data: v.array(Technician),
    reference: { section: "Technicians", id: "listTechnicians", summary: "List technicians" },
  },
  "POST /api/technicians": {
    access: "technicians",
    scope: "technicians:write",
    body: NewTechnician,
    status: 201,
    data: Technician,
    reference: { section: "Technicians", id: "addTechnician", summary: "Add a technician" },
  },
  "PATCH /api/technicians/:id": {
    access: "technicians",
    scope: "technicians:write",
    params: IdParams,
    body: withWas(TechnicianChanges),
    data: ChangedTechnician,
    reference: { section: "Technicians", id: "updateTechnician", summary: "Change a technician" },
  },
  "POST /api/technicians/import": {
    access: "technicians",
    scope: "technicians:write",
    ...takesImport,
    data: TechnicianImportAnswer,
    reference: { section: "Technicians", id: "importTechnicians", summary: "Import technicians from a file" },
  },
  "POST /api/technicians/:id/link": { access: "people", params: IdParams, status: 201, data: IssuedLink },
} satisfies Routes;
