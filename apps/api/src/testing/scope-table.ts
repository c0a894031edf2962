/**
 * Every route that needs a scope, by scope. It is written out by hand, so that it can disagree with the
 * declarations. Keys in use were given these scopes for these routes, so a new route needs a new scope.
 */
export const scopeTable = {
  "orders:read": `
    GET /api/orders, GET /api/orders/counts, GET /api/orders/export.csv, GET /api/changes
    GET /api/orders/:id, GET /api/orders/:id/history, GET /api/chats, GET /api/orders/:id/chat`,
  "orders:write": `
    POST /api/orders, PUT /api/orders/:id, POST /api/orders/:id/actions, POST /api/orders/:id/chat
    GET /api/orders/booked
    POST /api/verification/send, POST /api/verification/check, POST /api/log-in/send, POST /api/log-in/check
    POST /api/cards/setups, POST /api/order-links/:token/actions, POST /api/order-links/:token/chat
    POST /api/order-links/:token/complaints, POST /api/order-links/:token/rating
    POST /api/order-links/:token/message-switch
    POST /api/order-links/:token/card, POST /api/order-links/:token/card/remove
    POST /api/order-links/:token/checkout, POST /api/order-links/:token/checkout/settle
    POST /api/order-links/:token/series/skip, POST /api/order-links/:token/series/stop`,
  "settings:read": "GET /api/settings, GET /api/settings/storefront, GET /api/settings/clashes",
  "settings:write": `
    PATCH /api/settings, PUT /api/settings/logo, DELETE /api/settings/logo
    POST /api/settings/services, PATCH /api/settings/services/:id
    PATCH /api/areas, POST /api/areas, PUT /api/areas/:id, DELETE /api/areas/:id`,
  "prices:write": "POST /api/price-list/import",
  "zones:write": "PUT /api/zones",
  "terms:write": "PATCH /api/terms",
  "orders:import": `POST /api/orders/carry-over, PATCH /api/orders/:id/carry-over, POST /api/orders/:id/withdraw
    POST /api/orders/import, GET /api/order-imports, POST /api/order-imports/:id/undo`,
  "numbering:write": "GET /api/document-numbers, PUT /api/document-numbers",
  "technicians:read": "GET /api/technicians",
  "technicians:write": "POST /api/technicians, PATCH /api/technicians/:id, POST /api/technicians/import",
  "messages:read": "GET /api/orders/:id/whatsapp-opt-in",
  "messages:write": "PUT /api/orders/:id/whatsapp-opt-in, POST /api/order-links/:token/whatsapp-opt-in",
  "payments:write": "POST /api/orders/:id/payments",
  "refunds:write":
    "POST /api/orders/:id/refunds, POST /api/orders/:id/credits, POST /api/orders/:id/corrections",
  "invoices:read": `GET /api/invoices, GET /api/invoices/:number, GET /api/invoices/:number.pdf
    GET /api/channel-statements, GET /api/channel-statements/orders`,
  "funnel:read": "GET /api/reports/funnel, GET /api/reports/funnel.csv",
  "journal:read": "GET /api/journal, GET /api/trial-balance, GET /api/orders/:id/entries",
};
