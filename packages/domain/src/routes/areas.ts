import * as v from "valibot";
import { Area, AreaDetails, AreaSwitches } from "../areas/area.ts";
import { Was } from "../merging/changes.ts";
import type { Routes } from "./route.ts";

const AreaParams = v.pick(Area, ["id"]);

export const areaRoutes = {
  "PATCH /api/areas": {
    access: "settings",
    scope: "settings:write",
    body: v.object({ served: AreaSwitches }),
    data: v.array(Area),
    reference: { section: "Settings", id: "switchAreas", summary: "Switch areas on or off" },
  },
  "POST /api/areas": {
    access: "settings",
    scope: "settings:write",
    body: AreaDetails,
    status: 201,
    data: v.array(Area),
    reference: { section: "Settings", id: "addArea", summary: "Add an area" },
  },
  "PUT /api/areas/:id": {
    access: "settings",
    scope: "settings:write",
    params: AreaParams,
    body: v.object({ ...AreaDetails.entries, was: v.optional(Was) }),
    data: v.array(Area),
    reference: { section: "Settings", id: "updateArea", summary: "Edit an area" },
  },
  "DELETE /api/areas/:id": {
    access: "settings",
    scope: "settings:write",
    params: AreaParams,
    data: v.array(Area),
    reference: { section: "Settings", id: "removeArea", summary: "Remove an area" },
  },
} satisfies Routes;
