import * as v from "valibot";
import { withWas } from "../merging/changes.ts";
import { IssuedLink } from "../people/access-link.ts";
import { Invitation, InvitedUser, User, UserChanges } from "../people/user.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const userRoutes = {
  "GET /api/users": { access: "people", data: v.array(User) },
  "POST /api/users": { access: "people", body: Invitation, status: 201, data: InvitedUser },
  "PATCH /api/users/:id": { access: "people", params: IdParams, body: withWas(UserChanges), data: User },
  "POST /api/users/:id/link": { access: "people", params: IdParams, status: 201, data: IssuedLink },
} satisfies Routes;
