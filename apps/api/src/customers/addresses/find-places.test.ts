import { expect, onTestFinished, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { startMapServer } from "../../testing/map-server.ts";

async function withPhoton() {
  const photon = await startMapServer();
  onTestFinished(photon.close);
  return { photon, ...(await createLaundry({ env: photon.env })) };
}

test("a building is suggested once, in the partner's own name for its area", async () => {
  const { photon, customer } = await withPhoton();

  expect((await customer.get("/api/places?q=marina g")).data).toEqual([
    {
      street: "Marina Gate 1, Al Marsa Street",
      area: "Dubai Marina, Dubai",
      location: { lat: 25.0866, lng: 55.1472 },
    },
  ]);
  expect((await customer.get("/api/places?q=burj")).data[0].street).toBe("Burj Khalifa, 1 Boulevard");
  expect(photon.asked[0]).toBe("/api?q=marina+g&countrycode=AE&limit=5&lang=en");
});

test("two letters are not worth asking Photon", async () => {
  const { photon, customer } = await withPhoton();

  expect((await customer.get("/api/places?q=ma")).data).toEqual([]);
  expect(photon.asked).toEqual([]);
  await customer.get("/api/places?q=mar");
  expect(photon.asked).toHaveLength(1);
});

test("a pin gains a street and stays where it was dropped", async () => {
  const { customer } = await withPhoton();

  expect((await customer.get("/api/places/at?lat=25.081&lng=55.141")).data).toEqual({
    street: "Marina Gate 1, Al Marsa Street",
    area: "Dubai Marina, Dubai",
    location: { lat: 25.081, lng: 55.141 },
  });
});

test("while Photon is down a search says so, and a pin still finds its area", async () => {
  const { photon, customer } = await withPhoton();
  photon.down = true;

  const search = await customer.get("/api/places?q=burj");
  const pin = await customer.get("/api/places/at?lat=25.081&lng=55.141");

  expect(search).toMatchObject({ status: 503, headers: { "cache-control": "no-store" } });
  expect(pin.data).toMatchObject({ street: "", area: "Dubai Marina, Dubai" });
});

test("without Photon nothing is suggested, and a pin in the desert has no area", async () => {
  const { customer } = await createLaundry();

  expect((await customer.get("/api/places?q=burj")).data).toEqual([]);
  expect((await customer.get("/api/places/at?lat=23.2&lng=54.9")).data).toMatchObject({
    street: "",
    area: "",
  });
});

test("a pin midway between two areas is given neither", async () => {
  const { customer } = await createLaundry();

  expect((await customer.get("/api/places/at?lat=25.0867&lng=55.1473")).data.area).toBe("");
});

test.each([
  ["/api/places", "q"],
  [`/api/places?q=${"a".repeat(201)}`, "q"],
  ["/api/places/at?lat=&lng=55", "lat"],
  ["/api/places/at?lat=25&lng=181", "lng"],
])("bad question %# is refused, naming its field", async (path, field) => {
  const { customer } = await createLaundry();
  expect(await customer.get(path)).toMatchObject({ status: 400, field });
});
