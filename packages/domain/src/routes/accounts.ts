import * as v from "valibot";
import { withWas } from "../merging/changes.ts";
import { LinkToken, OpenedLink } from "../people/access-link.ts";
import { Account } from "../people/account.ts";
import { roles } from "../people/roles.ts";
import {
  ForgottenPassword,
  PasswordChange,
  PasswordChoice,
  SetUpLink,
  SetUpRequest,
  SignInRequest,
} from "../people/sign-in.ts";
import { ProfileChanges } from "../people/user.ts";
import { Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const accountRoutes = {
  "GET /api/set-up": { access: "entry", query: LinkToken, data: SetUpLink },
  "POST /api/set-up": { access: "entry", body: SetUpRequest, status: 201, data: Account },
  "POST /api/sign-in": { access: "entry", body: SignInRequest, data: Account },
  "POST /api/sign-out": { access: "entry", data: Nothing },
  "POST /api/forgot-password": { access: "entry", body: ForgottenPassword, data: Nothing },
  "GET /api/access-link": { access: "entry", query: LinkToken, data: OpenedLink },
  "POST /api/access-link/password": { access: "entry", body: PasswordChoice, data: Account },
  "POST /api/access-link/sign-in": { access: "entry", body: LinkToken, data: Account },
  "GET /api/account": { access: "own_account", data: Account },
  "PATCH /api/account": { access: "office", body: withWas(ProfileChanges), data: Account },
  "POST /api/account/password": { access: "office", body: PasswordChange, data: Account },
  "GET /api/demo": { access: "entry", data: v.object({ demo: v.boolean() }) },
  "POST /api/demo/sign-in": {
    access: "entry",
    demoOnly: true,
    body: v.object({ role: v.picklist(roles) }),
    data: Account,
  },
} satisfies Routes;
