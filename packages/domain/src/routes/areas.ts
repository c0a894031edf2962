import * as v from "valibot";
import { Area, AreaChanges, AreaDetails, AreaSwitches } from "../areas/area.ts";
import { withWas } from "../merging/changes.ts";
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
    body: AreaDetails,
    data: v.array(Area),
    reference: { section: "Settings", id: "updateArea", summary: "Edit an area" },
  },
  "PATCH /api/areas/:id": {
    access: "settings",
    scope: "settings:write",
    params: AreaParams,
    body: withWas(AreaChanges),
    data: v.array(Area),
    reference: { section: "Settings", id: "changeArea", summary: "Change some of an area's fields" },
  },
  "DELETE /api/areas/:id": {
    access: "settings",
    scope: "settings:write",
    params: AreaParams,
    data: v.array(Area),
    reference: { section: "Settings", id: "removeArea", summary: "Remove an area" },
  },
} satisfies Routes;
