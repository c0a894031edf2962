import * as v from "valibot";
import { NewService, ServicePatch } from "../catalogue/service.ts";
import { withWas } from "../merging/changes.ts";
import { Clash } from "../partners/clash.ts";
import { HomeKit } from "../partners/home-kit.ts";
import { Logo } from "../partners/logo.ts";
import { maxPictureBytes, pictureTypes } from "../partners/picture.ts";
import { StorefrontStatus } from "../partners/storefront-status.ts";
import { WholeSettings, WholeSettingsPatch, WholeSettingsQuery } from "../partners/whole-settings.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const picture = { types: pictureTypes, maxBytes: maxPictureBytes };

export const settingsRoutes = {
  "GET /api/settings": {
    access: "orders",
    scope: "settings:read",
    query: WholeSettingsQuery,
    data: WholeSettings,
    reference: { section: "Settings", id: "getSettings", summary: "Read the settings" },
  },
  "PATCH /api/settings": {
    access: "settings",
    scope: "settings:write",
    body: withWas(WholeSettingsPatch),
    // A full price list, and what it was, with the longest names and every Arabic letter escaped.
    maxBytes: 10 * 1024 * 1024,
    query: WholeSettingsQuery,
    data: WholeSettings,
    reference: {
      section: "Settings",
      id: "updateSettings",
      summary: "Change settings",
      description:
        "Replaces the settings that it names, and leaves the rest. With was, lists are merged row by row.",
    },
  },
  "POST /api/settings/services": {
    access: "settings",
    scope: "settings:write",
    body: NewService,
    status: 201,
    query: WholeSettingsQuery,
    data: WholeSettings,
    reference: { section: "Settings", id: "addService", summary: "Add a service" },
  },
  "PATCH /api/settings/services/:id": {
    access: "settings",
    scope: "settings:write",
    params: v.object({ id: v.string() }),
    body: withWas(ServicePatch),
    query: WholeSettingsQuery,
    data: WholeSettings,
    reference: { section: "Settings", id: "updateService", summary: "Edit, hide or move a service" },
  },
  // For staff: a released key gains no route, and can already replace the whole catalogue.
  "DELETE /api/settings/services/:id": {
    access: "people",
    params: v.object({ id: v.string() }),
    query: WholeSettingsQuery,
    data: WholeSettings,
  },
  "PUT /api/settings/logo": {
    access: "settings",
    scope: "settings:write",
    upload: picture,
    data: Logo,
    reference: { section: "Settings", id: "setLogo", summary: "Set the logo" },
  },
  "DELETE /api/settings/logo": {
    access: "settings",
    scope: "settings:write",
    data: Logo,
    reference: { section: "Settings", id: "removeLogo", summary: "Remove the logo" },
  },
  "POST /api/settings/photos": {
    access: "people",
    upload: picture,
    status: 201,
    data: v.object({ id: v.string() }),
  },
  "DELETE /api/settings/photos/:id": { access: "people", params: IdParams, data: v.null() },
  "GET /api/settings/home": { access: "people", data: HomeKit },
  "GET /api/settings/storefront": {
    access: "settings",
    scope: "settings:read",
    data: StorefrontStatus,
    reference: {
      section: "Settings",
      id: "getStorefront",
      summary: "Read the logo's address and how phones are verified",
    },
  },
  "GET /api/settings/clashes": {
    access: "settings",
    scope: "settings:read",
    data: v.array(Clash),
    reference: {
      section: "Settings",
      id: "listClashes",
      summary: "List stops booked while closed, or on a day with no van",
      description: "Without orders:read, the customer's name, phone and services are empty.",
    },
  },
} satisfies Routes;
