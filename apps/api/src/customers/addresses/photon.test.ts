import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { serviceReports } from "../../identity/service-reports/tables.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { startMapServer } from "../../testing/map-server.ts";

async function withPhoton(changes) {
  const photon = Object.assign(await startMapServer(), changes);
  onTestFinished(photon.close);
  const laundry = await createLaundry({ env: photon.env });
  return {
    ...laundry,
    photon,
    search: (lang) => laundry.customer.get(`/api/places?q=marina&lang=${lang}`),
    languagesAsked: () => photon.asked.map((url) => /lang=(\w+)/.exec(url)[1]),
    reports: () =>
      laundry.installation.db.select().from(serviceReports).where(eq(serviceReports.partnerId, laundry.id)),
  };
}

test("English gets English names. Arabic, which a stock Photon refuses, gets those on the signs", async () => {
  const { search, languagesAsked, reports } = await withPhoton();

  expect((await search("en")).data[0].street).toBe("Marina Gate 1, Al Marsa Street");
  expect((await search("ar")).data[0].street).toBe("Marina Gate 1, شارع المرسى");
  await search("ar");

  expect(languagesAsked()).toEqual(["en", "ar", "default", "default"]);
  expect(await reports()).toMatchObject([{ service: "addresses", failing: false, failedAt: null }]);
});

test("a Photon that was imported with Arabic is asked for it, under a pin too", async () => {
  const { search, customer, languagesAsked } = await withPhoton({ languages: ["en", "ar"] });

  await search("ar");
  await customer.get("/api/places/at?lat=25.081&lng=55.141&lang=ar");

  expect(languagesAsked()).toEqual(["ar", "ar"]);
});

test("a Photon from before 1.1 is named as the cause", async () => {
  const { search, reports } = await withPhoton({ knowsCountryCode: false });

  expect((await search("en")).status).toBe(503);
  expect(await reports()).toMatchObject([{ failing: true, trouble: "photon_too_old" }]);
});

test("an outage and its end are recorded at once, and typing on writes nothing more for a minute", async () => {
  const { photon, search, reports, clock } = await withPhoton({ down: true });
  await search("en");
  expect(await reports()).toMatchObject([{ failing: true, trouble: "unreachable", code: "502" }]);

  photon.down = false;
  await search("en");
  clock.set("2027-01-11T04:00:59Z");
  await search("en");
  expect(await reports()).toMatchObject([{ failing: false, succeededAt: new Date("2027-01-11T04:00Z") }]);

  clock.set("2027-01-11 08:01");
  await search("en");
  expect(await reports()).toMatchObject([{ succeededAt: new Date("2027-01-11T04:01Z") }]);
});
