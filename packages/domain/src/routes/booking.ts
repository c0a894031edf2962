import * as v from "valibot";
import { MapTiles } from "../addresses/map-tiles.ts";
import { Pin, Place, PlaceSearch } from "../addresses/place.ts";
import { pageSchema } from "../answer.ts";
import { Area } from "../areas/area.ts";
import { PriceSearch } from "../billing/price-search.ts";
import { PublicPrice } from "../billing/public-prices.ts";
import { Flow } from "../catalogue/flow.ts";
import { Offer } from "../catalogue/offer.ts";
import { Prices } from "../orders/prices.ts";
import { Availability, AvailabilityQuery } from "../scheduling/availability.ts";
import { OfficeSlot, OfficeSlotQuery } from "../scheduling/office-slots.ts";
import { ZoneQuery } from "../zones/zone-query.ts";
import type { Routes } from "./route.ts";

const Language = v.optional(v.picklist(["en", "ar"]), "en");

export const bookingRoutes = {
  "GET /api/services": {
    access: "public",
    scope: null,
    query: v.object({ flow: Flow, lang: Language }),
    data: v.array(Offer),
    reference: { section: "Booking", id: "listServices", summary: "List the services on offer" },
  },
  "GET /api/prices": {
    access: "public",
    scope: null,
    query: v.object({ lang: Language, ...ZoneQuery.entries }),
    data: Prices,
    reference: {
      section: "Booking",
      id: "getPrices",
      summary: "Read all that prices a booking",
      description:
        "In a zone both flows charge the delivery fee, and elsewhere the five-step flow alone. The seven-step flow alone charges express, and both charge for same day.",
    },
  },
  "GET /api/price-list": {
    access: "public",
    scope: null,
    query: v.object({ ...PriceSearch.entries, lang: Language }),
    answer: pageSchema(PublicPrice),
    reference: {
      section: "Booking",
      id: "listPrices",
      summary: "List the prices of garments",
      description:
        "One row for each garment under each service. Hidden services are left out. Send the ETag back as If-None-Match, and an unchanged list is a 304.",
    },
  },
  "GET /api/availability": {
    access: "public",
    scope: null,
    query: v.object({ ...AvailabilityQuery.entries, ...ZoneQuery.entries }),
    data: Availability,
    reference: { section: "Booking", id: "getAvailability", summary: "List pickup and delivery slots" },
  },
  "GET /api/areas": {
    access: "public",
    scope: null,
    data: v.array(Area),
    reference: { section: "Booking", id: "listAreas", summary: "List areas" },
  },
  "GET /api/office-slots": { access: "office", query: OfficeSlotQuery, data: v.array(OfficeSlot) },
  "GET /api/map": { access: "public", scope: null, data: MapTiles },
  "GET /api/places": { access: "public", scope: null, query: PlaceSearch, data: v.array(Place) },
  "GET /api/places/at": { access: "public", scope: null, query: Pin, data: Place },
} satisfies Routes;
