import { randomUUID } from "node:crypto";
import { addArea, editArea, removeArea, switchAreas } from "@hamper/domain/areas/edit-areas";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { areasOf, changeAreas } from "../partners/areas.ts";
import { listZones, replaceZones } from "../partners/zones.ts";

export function areaRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/areas", ({ caller }) => areasOf(db, caller.partner.id));

  api.handle("GET /api/zones", ({ caller }) => listZones(db, caller.partner));

  api.handle("PUT /api/zones", ({ caller, body }) => replaceZones(db, caller.partner.id, body));

  api.handle("PATCH /api/areas", ({ caller, body }) =>
    changeAreas(db, caller.partner.id, (areas) => switchAreas(areas, body.served)),
  );

  api.handle("POST /api/areas", ({ caller, body }) =>
    changeAreas(db, caller.partner.id, (areas) => addArea(areas, randomUUID(), body)),
  );

  api.handle("PUT /api/areas/:id", ({ caller, params, body }) =>
    changeAreas(db, caller.partner.id, (areas) => editArea(areas, params.id, body)),
  );

  api.handle("DELETE /api/areas/:id", ({ caller, params }) =>
    changeAreas(db, caller.partner.id, (areas) => removeArea(areas, params.id)),
  );
}
