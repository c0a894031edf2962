// The dashboard reads many of the same routes. Before adding a field here, ask whether another company may read it.
import { expect, test } from "vitest";
import {
  answersOpenTo,
  area,
  byWeight,
  customerOrder,
  fields,
  fieldsOf,
  joined,
  laundryTerms,
  openingHours,
  origin,
  sameDay,
  zone,
} from "../testing/fields.ts";
import { eventTypes, payloadSchema } from "../webhooks/event.ts";

const priceEntry = fields("id serviceId name nameAr priceFils category categoryAr unit");

const imported = fields("preview question warnings refusedCsv", {
  counts: fields("added changed present skipped refused"),
  outcomes: fields("line outcome text"),
  file: fields("sheets sheet header doubtfulDate dates", {
    topRows: fields("line text"),
    columns: fields("heading samples key"),
    choices: fields("key label"),
  }),
});
const order = joined(customerOrder, origin, fields("id flags verified priority source"));
const funnelTotals = "started booked delivered revenueFils";
const brief = fields("id ref_no stage customer_first_name customer_last_name customer_phone", {
  services: fields("name"),
});
const actor = fields("kind name");
const change = fields("at event from_stage to_stage", {
  details: fields(
    "leg technicianId technicianName amountFils method mark imported bagCount bagsExpected whatsappOptIn flag edited newLink express sameDay askedBy atTheDoor movedTo movedFrom returned date",
    {
      mistake: fields("kind amountFils method"),
      tap: fields("kind at"),
      undone: fields("eventId event"),
      slots: fields("leg date time"),
      total: fields("fromFils toFils"),
    },
  ),
});
const message = fields("id from author text createdAt");
const optIn = fields("optedIn offered", { records: fields("optedIn businessName at", { actor }) });
const technician = fields("id name phone active rating reviews");
const terms = fields("priceFils turnaroundDays");
const service = fields(
  "id name nameAr description descriptionAr icon tags tagsAr extraTag extraTagAr note noteAr hidden sameDay",
  { byWeight, terms: fields("", { "seven-step": terms, "five-step": terms }) },
);
const settings = joined(
  openingHours,
  fields(
    `name helpPhone bookingEmail brandColour typeface corners verifyPhones allowedSites messageChannels
    headline headlineAr tagline taglineAr photoId whatsappPhone shopAddress shopAddressAr showRating
    deliveryFeeFils freeDeliveryAboveFils minimumOrderFils expressPercent stopsPerHour trn legalName legalNameAr invoiceAddress`,
    {
      sameDay,
      services: service,
      ownWindows: fields("", { pickup: fields("from to"), delivery: fields("from to") }),
      zones: zone,
      priceList: fields("id serviceId name nameAr priceFils category categoryAr unit"),
    },
  ),
);
const invoice = fields(
  "number kind issuedAt date advance corrects netFils vatFils tipFils totalFils companyId branchId",
  { orders: fields("id reference totalFils") },
);
const pageOf = (data) => fields("success nextCursor", { data });

test("beyond what anyone may read, a key gets these fields and no others", () => {
  expect(answersOpenTo("api_key")).toEqual({
    "GET /api/orders": pageOf(order),
    "GET /api/orders/counts": fields("total new confirmed in_progress ready delivered cancelled"),
    "GET /api/orders/:id": order,
    "PUT /api/orders/:id": fields("success eventId", { data: order }),
    "POST /api/orders/:id/actions": fields("success eventId", { data: order }),
    "GET /api/orders/:id/history": joined(
      change,
      fields("id changed_by note", {
        actor,
        changes: fields("field from to", {
          of: fields("name nameAr unit", { service: fields("id name nameAr") }),
        }),
      }),
    ),
    "GET /api/changes": joined(pageOf(joined(change, fields("position", { order }))), fields("hasMore")),
    "GET /api/orders/:id/whatsapp-opt-in": optIn,
    "PUT /api/orders/:id/whatsapp-opt-in": optIn,

    "POST /api/orders/:id/payments": order,
    "POST /api/orders/:id/refunds": order,
    "POST /api/orders/:id/credits": order,
    "POST /api/orders/:id/corrections": order,
    "POST /api/orders/carry-over": order,
    "PATCH /api/orders/:id/carry-over": order,
    "POST /api/orders/:id/withdraw": order,
    "POST /api/orders/import": joined(imported, fields("importId")),
    "GET /api/order-imports": fields("id at orders"),
    "POST /api/order-imports/:id/undo": fields("withdrawn kept"),
    "GET /api/document-numbers": fields("kind lastSerial nextNumber firstNumber"),
    "PUT /api/document-numbers": fields("kind lastSerial nextNumber firstNumber"),
    "GET /api/orders/:id/entries": fields("id kind method amountFils mark correctsId returned at"),
    "GET /api/invoices": pageOf(invoice),
    "GET /api/invoices/:number": joined(
      invoice,
      fields("suppliedOn termsVersion", {
        supplier: fields("name nameAr address trn"),
        company: fields("name address trn"),
        lines: fields("kind id name nameAr quantity unit grams unitPriceFils amountFils vatFils", {
          service: fields("id name nameAr"),
        }),
      }),
    ),
    "GET /api/journal": pageOf(
      fields("id entryId at date account debitFils creditFils kind invoiceNumber paymentId mark branchId", {
        orders: fields("id reference"),
      }),
    ),
    "GET /api/channel-statements": fields(
      "commissionPercent openingFils delivered salesFils takenFils commissionFils receivedFils closingFils owedFils",
      { channel: fields("id name") },
    ),
    "GET /api/channel-statements/orders": pageOf(
      fields("id reference externalId delivered salesFils takenFils commissionFils", {
        channel: fields("id name"),
      }),
    ),
    "GET /api/trial-balance": fields("", {
      accounts: fields("account openingFils debitFils creditFils closingFils"),
      owed: fields("unpaidFils refundsDueFils inProgressFils"),
    }),

    "GET /api/reports/funnel": fields("from to", {
      totals: fields(funnelTotals),
      flows: fields("flow", { steps: fields("step reached") }),
      reasons: fields("reason met left"),
      sources: fields(`name ${funnelTotals}`),
      languages: fields(`name ${funnelTotals}`),
      devices: fields(`name ${funnelTotals}`),
      areas: fields("id name asked served"),
    }),

    "GET /api/chats": pageOf(
      fields("via unread", { order: brief, lastMessage: fields("id from text createdAt") }),
    ),
    "GET /api/orders/:id/chat": fields("unread closed", { order: brief, messages: message }),
    "POST /api/orders/:id/chat": message,

    "GET /api/technicians": technician,
    "POST /api/technicians": technician,
    "PATCH /api/technicians/:id": joined(technician, fields("stopsFreed stopsUnderWay")),
    "POST /api/price-list/import": joined(
      imported,
      fields("", { undo: fields("", { priceList: priceEntry, was: fields("", { priceList: priceEntry }) }) }),
    ),
    "POST /api/technicians/import": joined(
      imported,
      fields("", {
        rows: fields("line name phone active"),
        refusals: fields("line reason"),
      }),
    ),

    "PATCH /api/terms": laundryTerms,
    "GET /api/settings": settings,
    "PATCH /api/settings": settings,
    "POST /api/settings/services": settings,
    "PATCH /api/settings/services/:id": settings,
    "PUT /api/settings/logo": fields("logoUrl"),
    "DELETE /api/settings/logo": fields("logoUrl"),
    "GET /api/settings/storefront": fields("logoUrl verification"),
    "GET /api/settings/clashes": fields("leg date time evening noVan", { order: brief }),
    "PUT /api/zones": joined(zone, fields("areaIds")),
    "POST /api/areas": area,
    "PATCH /api/areas": area,
    "PUT /api/areas/:id": area,
    "DELETE /api/areas/:id": area,
  });
});

test("a webhook's receiver gets these fields and no others", () => {
  const facts = "order_id ref_no external_id status stage version total_amount balance_due";
  const channel = fields("id name");
  const eventWith = (more) => fields("type timestamp", { data: fields(`${facts} ${more}`, { channel }) });

  expect(Object.fromEntries(eventTypes.map((type) => [type, fieldsOf(payloadSchema(type))]))).toEqual({
    "order.created": eventWith(""),
    "order.updated": eventWith("changed taken_back"),
    "order.status_changed": eventWith("previous_status previous_stage"),
    "order.paid": eventWith("amount method test"),
    "order.refunded": eventWith("amount method test correction"),
    "order.rated": eventWith("stars"),
    "order.complained": eventWith("complaint_id reason"),
    "invoice.issued": fields("type timestamp", {
      data: fields("number kind total_amount vat_amount corrects", {
        channel,
        orders: fields("order_id ref_no external_id amount"),
      }),
    }),
  });
});
