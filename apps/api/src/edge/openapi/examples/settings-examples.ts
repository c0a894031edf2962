import type { Body } from "@hamper/domain/routes/call";
import type { Call, Examples } from "./example.ts";
import { csvFile, newPhone, serial } from "./samples.ts";

const greenSquare =
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEUPdm5/SejIAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC";

const rugs = { priceFils: 4500, turnaroundDays: 3 };

const firstZone = {
  ...{ id: "outskirts", name: "Outskirts", weekdays: [1, 3, 5], areaIds: [] },
  ...{ minimumOrderFils: 8000, deliveryFeeFils: 1500, freeDeliveryAboveFils: null },
};

export const settingsExamples: Examples = {
  "PATCH /api/settings": () => ({ body: { helpPhone: "04 555 0100" } }),
  "PUT /api/settings/logo": () => ({
    file: { name: "logo.png", type: "image/png", content: greenSquare, base64: true },
  }),
  "POST /api/settings/services": () => ({
    body: { name: `Rugs ${serial()}`, hidden: true, terms: { "seven-step": rugs, "five-step": rugs } },
  }),
  "PATCH /api/settings/services/:id": () => ({ params: { id: "wash-fold" }, body: { position: 0 } }),
  "POST /api/price-list/import": () => ({
    query: { preview: "true" },
    file: csvFile("prices.csv", "Item,Clean & Iron", "Shirt,12", "Cape,35"),
  }),
  "PATCH /api/terms": () => ({ body: { uncollected: { text: "We keep uncollected items for 90 days." } } }),
  "GET /api/terms/:version": async (call) => {
    await call("PATCH /api/terms");
    return { params: { version: 1 } };
  },
  "POST /api/areas": () => ({ body: newArea() }),
  "PATCH /api/areas": async (call) => ({ body: { served: { [(await ownArea(call)).id]: false } } }),
  "PUT /api/areas/:id": async (call) => ({ params: await ownArea(call), body: newArea() }),
  "DELETE /api/areas/:id": async (call) => ({ params: await ownArea(call) }),
  "PUT /api/zones": async (call) => {
    const zones = await call("GET /api/zones");
    return { body: { zones: zones.length > 0 ? zones : [firstZone] } };
  },
  "POST /api/technicians": () => ({ body: { name: "Ali Hassan", phone: newPhone() } }),
  "PATCH /api/technicians/:id": async (call) => ({
    params: { id: (await call("POST /api/technicians")).id },
    body: { active: false },
  }),
  "POST /api/technicians/import": () => ({
    file: csvFile("technicians.csv", "Name,Phone", `Omar Saeed,${newPhone()}`),
  }),
};

function newArea(): Body<"POST /api/areas"> {
  return { emirate: "dubai", name: `Hatta Hills ${serial()}`, latitude: 24.8, longitude: 56.12 };
}

async function ownArea(call: Call): Promise<{ id: string }> {
  const body = newArea();
  const areas = await call("POST /api/areas", { body });
  return { id: areas.find(({ name }) => name === body.name)?.id ?? "" };
}
