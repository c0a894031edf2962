import { startMapServer } from "../../apps/api/src/testing/map-server.ts";
import { expect, expectAccessible, test as withLaundry } from "../support/test.ts";

const test = withLaundry.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  laundryOptions: async ({}, use) => {
    const tiles = await startMapServer();
    await use({ env: tiles.env });
    await tiles.close();
  },
});

const location = { lat: 25.0866, lng: 55.1472 };
const button = (within, name) => within.getByRole("button", { name, exact: true });
const map = (page) => page.getByRole("application", { name: "Map of the pin" });
const coordinates = (page) => page.getByLabel("Coordinates or map link");

test("a corrected area questions the old pin, which the office moves and clears", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book({ address: { street: "Marina Gate 1", area: "Dubai Marina", location } });
  const form = office.getByRole("dialog", { name: "Edit address" });
  const flags = office.getByRole("list", { name: "Flags" });
  const save = async () => {
    await button(form, "Save").click();
    await expect(form).toBeHidden();
    return (await laundry.read(order)).address.location;
  };
  await office.goto(`/partner/orders/${order.id}`);
  await button(office, "Edit address").click();
  await expect(map(office)).toBeVisible();
  await form.getByLabel("Area", { exact: true }).fill("Deira");
  await expect(form.getByRole("alert")).toContainText(/The pin is 2\d km from Deira/);
  await expect(button(form, "Save")).toBeInViewport();
  await expectAccessible(office);
  expect(await save()).toEqual(location);
  await expect(flags).toContainText("Check the pin");

  await button(flags, "See the pin").click();
  await form.getByLabel("Area", { exact: true }).fill("Dubai Marina");
  await map(office).press("ArrowUp");
  const moved = await save();
  expect(moved.lng).toBe(location.lng);
  expect(moved.lat - location.lat).toBeCloseTo(0.0002, 4);
  await expect(office.getByText("Check the pin")).toBeHidden();

  await button(office, "Edit address").click();
  await form.getByLabel("Street or building").fill("Marina Gate 2");
  await expect(form).toContainText("The old street's pin was removed");
  await button(form, "Put it back").click();
  await expect(coordinates(office)).toHaveValue(`${moved.lat}, ${moved.lng}`);
  await button(form, "Clear pin").click();
  expect(await save()).toBeNull();
});

test("with no tiles, New order still takes a pin by a click or from a link", async ({ office, laundry }) => {
  await office.route(/\/\d+\/\d+\/\d+\.\w+$/, (route) => route.abort());
  await office.goto("/partner/help?order=new");
  await office.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await office.getByLabel("First Name").fill("Layla");
  await office.getByLabel("Area", { exact: true }).fill("Dubai Marina");
  await button(office, "Place a pin").click();
  await expect(office.getByText("The map's streets did not load")).toBeVisible();
  await map(office).click();
  await expect(coordinates(office)).toHaveValue(/^25\.0\d+, 55\.1\d*/);

  await coordinates(office).fill("55.1472, 25.0866");
  await expect(coordinates(office)).toHaveAccessibleDescription(/UAE/);
  await coordinates(office).fill("https://maps.google.com/?q=25.0866,55.1472");
  await office.getByLabel("Street or building").fill("Marina Gate 1");
  await office.getByLabel("Clean & Iron").check();
  await office.getByLabel("Pickup time").selectOption("11:00-12:00");
  await button(office, "Book order").click();

  await expect(office.getByRole("link", { name: "See the pin" })).toHaveAttribute(
    "href",
    /25\.0866%2C55\.1472/,
  );
  expect(await laundry.orders()).toMatchObject([{ address: { location }, flags: [] }]);
});
