export type Summary = [operationId: string, summary: string, description?: string];

/**
 * The words of the reference, by section and in its order. Every route that a key can call belongs here;
 * a public one is published only if it is listed.
 */
export const summaries: Record<string, Record<string, Summary>> = {
  Orders: {
    "POST /api/orders": [
      "createOrder",
      "Book an order",
      "The server prices it. A repeat with the same Idempotency-Key gets the order that was already saved.",
    ],
    "GET /api/orders": ["listOrders", "List orders", "Newest first. nextCursor is null on the last page."],
    "GET /api/orders/{id}": ["getOrder", "Read an order"],
    "PUT /api/orders/{id}": [
      "updateOrder",
      "Change the status, or add a note",
      "An order may skip stages, but never goes back. The current status again changes nothing.",
    ],
    "POST /api/orders/{id}/actions": [
      "actOnOrder",
      "Take an action",
      "Quote, assign, reschedule, edit or itemise.",
    ],
    "GET /api/orders/{id}/history": ["getOrderHistory", "Read an order's history"],
    "GET /api/orders/{id}/whatsapp-opt-in": ["getWhatsappOptIn", "Read the customer's WhatsApp opt-in"],
    "PUT /api/orders/{id}/whatsapp-opt-in": [
      "setWhatsappOptIn",
      "Give or withdraw the customer's WhatsApp opt-in",
      "It covers every order with that phone number. Ask the customer first, naming the laundry.",
    ],
    "GET /api/orders/counts": ["countOrders", "Count orders by status"],
    "GET /api/orders/export.csv": ["exportOrders", "Export orders as CSV"],
    "GET /api/changes": [
      "listChanges",
      "Follow every change",
      "Oldest first. Keep nextCursor and send it next time: each change is given exactly once.",
    ],
  },
  Booking: {
    "GET /api/services": ["listServices", "List the services on offer"],
    "GET /api/availability": ["getAvailability", "List pickup and delivery slots"],
    "GET /api/areas": ["listAreas", "List areas"],
  },
  Verification: {
    "POST /api/verification/send": [
      "sendCode",
      "Send a code to a phone",
      "For a booking form of your own that has no key.",
    ],
    "GET /api/verification/codes/{id}": [
      "followCode",
      "Follow a code's delivery",
      "Takes the codeId that sending gave. After an outage, send again for a token that needs no code.",
    ],
    "POST /api/verification/check": ["checkCode", "Check a code", "Gives the token that one booking needs."],
  },
  Chat: {
    "GET /api/chats": ["listChats", "List chats"],
    "GET /api/orders/{id}/chat": ["getChat", "Read an order's chat"],
    "POST /api/orders/{id}/chat": ["sendChatMessage", "Write in an order's chat"],
  },
  Technicians: {
    "GET /api/technicians": ["listTechnicians", "List technicians"],
    "POST /api/technicians": ["addTechnician", "Add a technician"],
    "PATCH /api/technicians/{id}": ["updateTechnician", "Change a technician"],
    "POST /api/technicians/import": ["importTechnicians", "Import technicians from CSV"],
  },
  Settings: {
    "GET /api/settings": ["getSettings", "Read the settings"],
    "PATCH /api/settings": [
      "updateSettings",
      "Change settings",
      "Replaces the settings that it names, and leaves the rest.",
    ],
    "POST /api/settings/services": ["addService", "Add a service"],
    "PATCH /api/settings/services/{id}": ["updateService", "Edit, hide or move a service"],
    "PUT /api/settings/logo": ["setLogo", "Set the logo"],
    "DELETE /api/settings/logo": ["removeLogo", "Remove the logo"],
    "GET /api/settings/storefront": ["getStorefront", "Read the logo's address and how phones are verified"],
    "GET /api/settings/clashes": ["listClashes", "List stops booked while closed"],
    "PATCH /api/areas": ["switchAreas", "Switch areas on or off"],
    "POST /api/areas": ["addArea", "Add an area"],
    "PUT /api/areas/{id}": ["updateArea", "Edit an area"],
    "DELETE /api/areas/{id}": ["removeArea", "Remove an area"],
  },
};

/** Bodies that are files, which no schema describes. */
export const fileBodies: Record<string, string[]> = {
  "POST /api/technicians/import": ["text/csv"],
  "PUT /api/settings/logo": ["image/png", "image/jpeg", "image/webp"],
};
