const office = ["owner", "manager", "coordinator"];
const signedIn = [...office, "technician"];
const anyone = [...signedIn, "key", "channel", "nobody"];

export const routesIn = (text) => text.trim().split(/\s*[,\n]\s*/);

const group = (allowed, routes) => routesIn(routes).map((route) => ({ route, allowed }));

/** Every route, and who may call it. It is written out by hand, so that it can disagree with the server. */
export const routeTable = [
  // Pages, and what a visitor needs in order to book or to sign in.
  ...group(
    anyone,
    String.raw`
    GET /, GET /v2, GET /book, GET /v2/iframe, GET /o/:token, GET /partner, GET /partner/*, GET /logos/:id
    GET /widget/assets/:file, GET /widget/:file(^[\w-]+\.(?:js|png|svg|webmanifest)$)
    GET /partner/assets/:file, GET /partner/:file(^[\w-]+\.(?:js|png|svg|webmanifest)$)
    GET /photos/:id, GET /robots.txt, GET /sitemap.xml
    GET /embed.js, GET /api/cards/offer, POST /api/cards/setups
    GET /healthz, GET /api/openapi.json, GET /api/docs, GET /api/docs.css, GET /api/docs/:file
    GET /api/demo, OPTIONS *
    GET /api/services, GET /api/prices, GET /api/price-list, GET /api/zones
    GET /api/areas, GET /api/availability, GET /api/map, GET /api/places, GET /api/places/at
    POST /api/orders, POST /api/verification/send, POST /api/verification/check
    GET /api/orders/booked, POST /api/funnel/progress, POST /api/funnel/unserved-areas
    GET /api/terms, GET /api/terms/:version
    GET /api/verification/codes/:id, POST /api/log-in/send, POST /api/log-in/check
    GET /api/set-up, POST /api/set-up, POST /api/sign-in, POST /api/sign-out, POST /api/forgot-password
    GET /api/access-link, POST /api/access-link/password, POST /api/access-link/sign-in`,
  ),
  // The order link is itself the credential.
  ...group(
    anyone,
    `
    GET /api/order-links/:token, GET /api/order-links/:token/tracking, GET /api/order-links/:token/live
    GET /api/order-links/:token/availability, POST /api/order-links/:token/actions
    GET /api/order-links/:token/calendar.ics, GET /api/order-links/:token/invoices/:number
    GET /api/order-links/:token/invoices/:number.pdf
    POST /api/order-links/:token/chat
    POST /api/order-links/:token/complaints
    POST /api/order-links/:token/rating
    GET /api/order-links/:token/message-switch, POST /api/order-links/:token/message-switch
    POST /api/order-links/:token/whatsapp-opt-in
    GET /api/order-links/:token/card, POST /api/order-links/:token/card, POST /api/order-links/:token/card/remove
    POST /api/order-links/:token/checkout, POST /api/order-links/:token/checkout/settle
    POST /api/order-links/:token/series/skip, POST /api/order-links/:token/series/stop`,
  ),
  // A provider's signature alone opens these.
  ...group(
    [],
    `
    POST /api/verification/sends/:id/status, POST /api/message-tests/:partnerId/:channel/status
    POST /api/messages/:id/tries/:tries/status, POST /api/stripe/:slug/events`,
  ),
  ...group(
    signedIn,
    `
    GET /api/account, GET /api/live
    GET /api/notifications, GET /api/notifications/unread, POST /api/notifications/read
    GET /api/standings/:id, GET /api/standings/:id/ledger, GET /api/leaderboard
    GET /api/rewards, POST /api/redemptions`,
  ),
  ...group(
    ["technician"],
    `
    GET /api/stops, POST /api/taps, PUT /api/taps/:id/photo, POST /api/claims
    PUT /api/van/bags/:id, PUT /api/van/position, DELETE /api/van/position`,
  ),
  ...group(
    [...office, "key", "channel"],
    `
    GET /api/orders, GET /api/orders/counts, GET /api/orders/export.csv, GET /api/changes
    GET /api/orders/:id, PUT /api/orders/:id, POST /api/orders/:id/actions
    GET /api/orders/:id/history, POST /api/orders/:id/payments
    GET /api/orders/:id/whatsapp-opt-in, PUT /api/orders/:id/whatsapp-opt-in
    GET /api/chats, GET /api/orders/:id/chat, POST /api/orders/:id/chat`,
  ),
  ...group(
    [...office, "key"],
    `
    POST /api/orders/carry-over, PATCH /api/orders/:id/carry-over, POST /api/orders/import
    GET /api/settings, GET /api/technicians`,
  ),
  ...group(
    office,
    `
    PATCH /api/account, POST /api/account/password
    GET /api/boards/:board, GET /api/boards/:board/counts, GET /api/boards/:board/candidates
    POST /api/bulk-take-backs, GET /api/orders/:id/status-preview, GET /api/stops-at-risk, GET /api/run-sheets
    POST /api/bulk-actions, GET /api/schedule, GET /api/office-slots, GET /api/quick-find, GET /api/restore
    GET /api/customers/last-order, GET /api/orders/:id/other-orders, GET /api/orders/:id/workloads
    GET /api/orders/:id/worksheet, GET /api/orders/:id/statement, GET /api/rate-uses
    GET /api/overview, GET /api/overview/attention, GET /api/overview/checklist, GET /api/overview/figures/:figure
    GET /api/practice-orders, GET /api/channels
    GET /api/orders/:id/card, POST /api/orders/:id/card/charges
    GET /api/orders/:id/proofs, GET /api/taps/:id/photo
    GET /api/imports/:id
    GET /api/claims, POST /api/claims/:id/accept, POST /api/claims/:id/set-aside, POST /api/claims/:id/reopen
    GET /api/orders/:id/messages, POST /api/messages/:id/resend
    GET /api/orders/:id/series, POST /api/orders/:id/series/skip, POST /api/orders/:id/series/stop
    GET /api/chats/unread, POST /api/orders/:id/chat/read
    GET /api/complaints, GET /api/complaints/counts, GET /api/complaints/owners, POST /api/complaints/close
    POST /api/orders/:id/complaints, GET /api/complaints/:id, PUT /api/complaints/:id/status
    PUT /api/complaints/:id/owner, POST /api/complaints/:id/notes
    GET /api/ratings, GET /api/ratings/summary, GET /api/ratings/technicians
    GET /api/support-tickets, POST /api/support-tickets, GET /api/support-tickets/counts
    GET /api/support-tickets/:id, POST /api/support-tickets/:id/replies
    GET /api/planner/day, POST /api/planner/proposals, POST /api/planner/changes, POST /api/planner/changes/:id/undo`,
  ),
  ...group(
    ["owner", "manager", "key", "channel"],
    `
    POST /api/orders/:id/refunds, GET /api/channel-statements, GET /api/channel-statements/orders
    GET /api/invoices, GET /api/invoices/:number, GET /api/invoices/:number.pdf`,
  ),
  ...group(
    ["owner", "manager", "key"],
    `
    PATCH /api/settings, GET /api/settings/storefront, GET /api/settings/clashes
    PUT /api/settings/logo, DELETE /api/settings/logo, PATCH /api/terms
    POST /api/settings/services, PATCH /api/settings/services/:id
    POST /api/price-list/import
    PATCH /api/areas, POST /api/areas, PUT /api/areas/:id, DELETE /api/areas/:id, PUT /api/zones
    POST /api/orders/:id/credits
    GET /api/orders/:id/entries, POST /api/orders/:id/corrections
    GET /api/journal, GET /api/trial-balance, GET /api/reports/funnel, GET /api/reports/funnel.csv
    POST /api/orders/:id/withdraw, GET /api/order-imports, POST /api/order-imports/:id/undo
    GET /api/document-numbers, PUT /api/document-numbers
    POST /api/technicians, PATCH /api/technicians/:id, POST /api/technicians/import`,
  ),
  ...group(
    ["owner", "manager"],
    `
    GET /api/users, POST /api/users, PATCH /api/users/:id, POST /api/users/:id/link
    DELETE /api/settings/services/:id, GET /api/settings/terms
    GET /api/settings/home, POST /api/settings/photos, DELETE /api/settings/photos/:id
    GET /api/price-list/export, PATCH /api/channels/:id
    POST /api/technicians/:id/link, PUT /api/rewards/:reward, PATCH /api/redemptions/:id
    GET /api/messages/status, POST /api/messages/test, GET /api/planner/settings, PATCH /api/planner/settings
    POST /api/card-charges/:id/refunds
    PUT /api/overview/checklist/:step, DELETE /api/practice-orders/:id
    GET /api/system-status, POST /api/system-status/work/:work/retry
    POST /api/card-charges/:id/void, GET /api/reports/test-payments
    GET /api/reports/channels.csv, GET /api/channels/:id/dealings, PUT /api/channels/:id/commission
    POST /api/channels/:id/payouts, POST /api/channels/:id/voids
    GET /api/reports/journal, GET /api/reports/journal.csv, GET /api/reports/trial-balance.csv
    GET /api/reports/cash-up, GET /api/reports/cash-up.csv, GET /api/reports/sales, GET /api/reports/sales.csv`,
  ),
  ...group(
    ["owner"],
    `
    GET /api/api-keys/:id/requests, GET /api/revoked-api-keys
    GET /api/api-keys, POST /api/api-keys, DELETE /api/api-keys/:id, GET /api/backup, PUT /api/restore/check
    GET /api/stripe, PUT /api/stripe, DELETE /api/stripe
    POST /api/privacy/search, GET /api/privacy/:id/export.json, POST /api/privacy/:id/erase
    GET /api/webhooks, POST /api/webhooks, PATCH /api/webhooks/:id, DELETE /api/webhooks/:id
    POST /api/webhooks/:id/secret
    POST /api/webhooks/:id/test, POST /api/webhooks/:id/replay, GET /api/webhooks/:id/deliveries
    POST /api/webhooks/:id/deliveries/:deliveryId/replay`,
  ),
];
