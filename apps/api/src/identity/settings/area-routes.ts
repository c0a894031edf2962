import { randomUUID } from "node:crypto";
import { success, successSchema } from "@hamper/domain/answer";
import { Area, AreaDetails, AreaSwitches } from "@hamper/domain/areas/area";
import { addArea, editArea, removeArea, switchAreas } from "@hamper/domain/areas/edit-areas";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { areasOf, changeAreas } from "../partners/areas.ts";

const params = v.object({ id: Area.entries.id });
const WholeList = successSchema(v.array(Area));

export function areaRoutes(api: Api, { db }: Installation): void {
  const config = { access: "settings" } as const;

  api.get(
    "/api/areas",
    { config: { access: "public" }, schema: { response: { 200: WholeList } } },
    async ({ caller }) => success(await areasOf(db, caller.partner.id)),
  );

  api.patch(
    "/api/areas",
    { config, schema: { body: v.object({ served: AreaSwitches }), response: { 200: WholeList } } },
    async ({ caller, body }) =>
      success(await changeAreas(db, caller.partner.id, (areas) => switchAreas(areas, body.served))),
  );

  api.post(
    "/api/areas",
    { config, schema: { body: AreaDetails, response: { 201: WholeList } } },
    async ({ caller, body }, reply) => {
      const list = await changeAreas(db, caller.partner.id, (areas) => addArea(areas, randomUUID(), body));
      return reply.code(201).send(success(list));
    },
  );

  api.put(
    "/api/areas/:id",
    { config, schema: { params, body: AreaDetails, response: { 200: WholeList } } },
    async ({ caller, params, body }) =>
      success(await changeAreas(db, caller.partner.id, (areas) => editArea(areas, params.id, body))),
  );

  api.delete(
    "/api/areas/:id",
    { config, schema: { params, response: { 200: WholeList } } },
    async ({ caller, params }) =>
      success(await changeAreas(db, caller.partner.id, (areas) => removeArea(areas, params.id))),
  );
}
