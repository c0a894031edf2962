import type { SetUpStep } from "@hamper/domain/overview/checklist";
import { m } from "@hamper/messages";
import { lazyRouteComponent as lazy } from "@tanstack/react-router";
import type { FunctionComponent } from "react";

type GuidePage = { step: SetUpStep; label: () => string; Page: FunctionComponent };

/** By address. A step's first page has the step's own name. Most are pages of Business Settings. */
export const guidePages: Record<string, GuidePage> & Record<SetUpStep, GuidePage> = {
  business: {
    step: "business",
    label: m.guide_business,
    Page: lazy(() => import("./steps/business-step.tsx"), "BusinessStep"),
  },
  terms: {
    step: "business",
    label: m.terms_title,
    Page: lazy(() => import("../settings/terms/terms-page.tsx"), "TermsPage"),
  },
  hours: {
    step: "hours",
    label: m.opening_hours,
    Page: lazy(() => import("../settings/hours/hours-page.tsx"), "HoursPage"),
  },
  areas: {
    step: "areas",
    label: m.settings_areas,
    Page: lazy(() => import("../settings/areas/areas-page.tsx"), "AreasPage"),
  },
  zones: {
    step: "areas",
    label: m.zones_title,
    Page: lazy(() => import("../settings/zones/zones-page.tsx"), "ZonesPage"),
  },
  prices: {
    step: "prices",
    label: m.grid_title,
    Page: lazy(() => import("../price-grid/prices-page.tsx"), "PricesPage"),
  },
  services: {
    step: "prices",
    label: m.services,
    Page: lazy(() => import("../settings/services/services-page.tsx"), "ServicesPage"),
  },
  booking: {
    step: "prices",
    label: m.guide_speeds,
    Page: lazy(() => import("../settings/booking-page.tsx"), "BookingPage"),
  },
  people: {
    step: "people",
    label: m.guide_people,
    Page: lazy(() => import("../users/users-page.tsx"), "UsersPage"),
  },
  practice: {
    step: "practice",
    label: m.guide_practice,
    Page: lazy(() => import("./steps/practice-step.tsx"), "PracticeStep"),
  },
  website: {
    step: "website",
    label: m.guide_website,
    Page: lazy(() => import("../settings/embed/embed-page.tsx"), "EmbedPage"),
  },
  live: {
    step: "live",
    label: m.guide_live,
    Page: lazy(() => import("./steps/live-step.tsx"), "LiveStep"),
  },
};
