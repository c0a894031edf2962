import { gzipSync } from "node:zlib";
import { chromium } from "playwright";
import { createApiKey } from "../../apps/api/src/identity/api-keys/api-keys.ts";
import { addPartner } from "../../apps/api/src/identity/partners/add-partner.ts";
import { launchOptions } from "../../e2e/support/chromium.ts";
import { clientOf, millisecondsOf, newBooking } from "../rig/client.mjs";
import { laundryOf, scratchCopy, withInstallation, withServer } from "../rig/laundries.mjs";
import { median, printTable, verdict } from "../rig/report.mjs";

const warmUps = 100;
const samples = 500;
/** A difference within this is taken for noise. */
const noise = 1.03;

/** A laundry with 2,000 prices beside one with a new laundry's 11, on one server. They book in turn. */
export async function prices(postgres) {
  const url = scratchCopy(postgres, await laundryOf(postgres, 100_000));
  const keys = await withInstallation(url, async (installation) => {
    const keyOf = async (slug) => {
      const { id } = await addPartner(installation, slug, "Marina Laundry");
      return (await createApiKey(installation, id, "Benchmark")).key;
    };
    return { "few-prices": await keyOf("few-prices"), "all-prices": await keyOf("all-prices") };
  });

  await withServer(url, async ({ origin }) => {
    const clients = Object.values(keys).map((key) => clientOf(origin, { authorization: `Bearer ${key}` }));
    await fillPriceList(clients[1]);
    const weights = [];
    for (const slug of Object.keys(keys))
      weights.push(await kilobytesOf(`${origin}/v2/iframe?partner=${slug}`));
    const items = [{ id: "item:shirt", quantity: 5 }];
    printTable([
      row("The iframe's first screen, all requests", weights, "kB", 1.001),
      row("A booking", await timeBookings(clients, {}), "ms", noise),
      row("A booking with a count", await timeBookings(clients, { items }), "ms", noise),
    ]);
  });
}

async function fillPriceList(call) {
  const { priceList } = await call("GET", "/api/settings");
  const added = Array.from({ length: 2000 - priceList.length }, (_, index) => ({
    id: `garment-${index}`,
    serviceId: ["clean-iron", "ironing-only", "duvets-bulky"][index % 3],
    name: `Embroidered garment ${Math.floor(index / 3)}`,
    nameAr: `ثوب مطرّز ${Math.floor(index / 3)}`,
    category: `Category ${index % 20}`,
    priceFils: 500 + index,
  }));
  await call("PATCH", "/api/settings", { priceList: [...added, ...priceList] });
}

async function timeBookings(clients, changes) {
  const times = clients.map(() => []);
  for (let turn = 0; turn < warmUps + samples; turn++) {
    for (const [index, call] of clients.entries())
      times[index].push(await millisecondsOf(() => call("POST", "/api/orders", newBooking(changes))));
  }
  return times.map((all) => median(all.slice(warmUps)));
}

async function kilobytesOf(address) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(address, { waitUntil: "networkidle" });
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length / 1000, 0);
  } finally {
    await browser.close();
  }
}

function row(measure, [few, all], unit, allowed) {
  return {
    Measure: measure,
    "11 prices": `${few.toFixed(2)} ${unit}`,
    "2,000 prices": `${all.toFixed(2)} ${unit}`,
    "No more": verdict(all <= few * allowed),
  };
}
