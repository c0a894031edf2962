import { Area } from "@hamper/domain/areas/area";
import { defaultAreas } from "@hamper/domain/areas/default-areas";
import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { PriceList } from "@hamper/domain/billing/price-list";
import { defaultChannels } from "@hamper/domain/messages/channels";
import { orderMessageKinds } from "@hamper/domain/messages/kinds";
import { defaultSettings, Settings } from "@hamper/domain/partners/settings";
import { defaultRouteSettings, RouteSettings } from "@hamper/domain/planner/route-settings";
import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { routeSettingsOf } from "./dispatch/planner/route-settings.ts";
import { areasOf } from "./identity/partners/areas.ts";
import { allPartnerIds, partnerById, partnerNamed } from "./identity/partners/partner.ts";
import { priceListOf } from "./identity/partners/price-list.ts";
import { openFormat1 } from "./testing/format-1/open.ts";
import { createLaundry } from "./testing/laundry.ts";

const Whole = v.object({
  settings: Settings,
  priceList: PriceList,
  areas: v.array(Area),
  routes: RouteSettings,
});

const storedFor = async (db, id) => ({
  settings: (await partnerById(db, id)).settings,
  priceList: await priceListOf(db, id),
  areas: await areasOf(db, id),
  routes: await routeSettingsOf(db, id),
});

/** Parsing refuses a missing setting and fills in a missing optional one, so a whole partner comes out the same. */
async function expectWhole(db, id) {
  const stored = await storedFor(db, id);
  expect(stored).toEqual(v.parse(Whole, stored));
  expect(Object.keys(stored.settings.messageChannels).toSorted()).toEqual(orderMessageKinds.toSorted());
}

test("the first partner and a new one are stored with every setting, and a change leaves them so", async () => {
  const { id, installation, owner } = await createLaundry();
  const { db } = installation;

  const { data } = await owner.patch("/api/settings", { messageChannels: { ready: ["sms"] } });

  expect(data.messageChannels).toMatchObject({ ready: ["sms"], quote: ["email", "sms"] });
  await expectWhole(db, id);
  await expectWhole(db, (await partnerNamed(db, undefined)).id);
});

// When this fails, a setting was added with no migration that gives it to the partners who exist.
test.each(["in place", "by restore"])(
  "a released installation's partners are whole, opened %s",
  async (way) => {
    const { installation, close } = await openFormat1(way);
    onTestFinished(close);

    const ids = await allPartnerIds(installation.db);

    expect(ids.length).toBeGreaterThan(1);
    for (const id of ids) await expectWhole(installation.db, id);
  },
);

test("a release's new defaults reach a new partner, and none that exists", async () => {
  const { id, installation } = await createLaundry();
  const before = await storedFor(installation.db, id);

  for (const [defaults, changes] of [
    [defaultSettings, { deliveryFeeFils: 2500 }],
    [defaultPriceList[0], { priceFils: 1100 }],
    [defaultChannels, { received: ["sms"] }],
    [defaultAreas[0], { name: "Renamed" }],
    [defaultRouteSettings, { speedKmh: 50 }],
    [defaultRouteSettings.usualShift, { vanBags: 10 }],
  ]) {
    const released = { ...defaults };
    Object.assign(defaults, changes);
    onTestFinished(() => void Object.assign(defaults, released));
  }

  expect(await storedFor(installation.db, id)).toEqual(before);
  expect(await storedFor(installation.db, (await createLaundry()).id)).toMatchObject({
    settings: { deliveryFeeFils: 2500, messageChannels: { received: ["sms"] } },
    areas: expect.arrayContaining([expect.objectContaining({ name: "Renamed" })]),
    priceList: expect.arrayContaining([expect.objectContaining({ id: "shirt", priceFils: 1100 })]),
    routes: { speedKmh: 50, usualShift: { vanBags: 10 } },
  });
});
