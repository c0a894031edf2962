import { holdWrites } from "../support/mishaps.ts";
import { expect, phone, test } from "../support/test.ts";

const saveButton = (page) => page.getByRole("button", { name: "Save changes" });
const overtaken = (page) => page.getByText("Someone else has just saved a different value");

function recordBodies(page, method) {
  const bodies = [];
  page.on("request", (request) => request.method() === method && bodies.push(request.postDataJSON()));
  return bodies;
}

async function colleagueSaves(laundry, page, settings) {
  await laundry.owner.patch("/api/settings", settings);
  await page.clock.fastForward("05:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}

test("problems show on submitting, the first takes the focus, and each goes when its field is edited", async ({
  office,
  laundry,
}) => {
  await office.goto("/partner/users");
  await office.getByRole("button", { name: "Send Invite" }).click();
  const dialog = office.getByRole("dialog");
  const [name, email] = [dialog.getByLabel("First Name"), dialog.getByLabel("Email", { exact: true })];
  await email.fill("sara@");
  await dialog.getByLabel("Mobile No").focus();
  await expect(email).toHaveAttribute("aria-invalid", "false");

  await office.keyboard.press("Enter");
  await expect(name).toBeFocused();
  await expect(email).toHaveAttribute("aria-invalid", "true");
  await name.fill("Sara");
  await expect(name).toHaveAttribute("aria-invalid", "false");
  await expect(email).toHaveAttribute("aria-invalid", "true");

  const { email: taken } = (await laundry.owner.get("/api/account")).data;
  await email.fill(taken);
  await name.press("Enter");
  await expect(email).toBeFocused();
  await expect(email).toHaveAccessibleDescription(/already/);
  await expect(name).toHaveValue("Sara");
});

test("a long dialog scrolls to what is wrong: a field with its label, or a lost connection", async ({
  office,
}) => {
  await office.setViewportSize(phone);
  await office.goto("/partner/settings/services");
  await office.getByRole("button", { name: "Add service" }).click();
  const dialog = office.getByRole("dialog");
  const add = dialog.getByRole("button", { name: "Add service" });
  const label = dialog.getByText("Name", { exact: true });
  await add.scrollIntoViewIfNeeded();
  await expect(label).not.toBeInViewport();
  await dialog.getByLabel("Price").fill("45");
  await add.click();
  await expect(label).toBeInViewport({ ratio: 1 });

  await label.fill("Curtains");
  await office.route("**/api/settings/services?*", (route) => route.abort());
  await add.click();
  await expect(dialog.getByText("We could not reach the server")).toBeInViewport({ ratio: 1 });
});

test("settings follow a colleague's save, except what is being edited, and only edits are sent", async ({
  office,
  laundry,
}) => {
  const sent = recordBodies(office, "PATCH");
  await office.goto("/partner/settings");
  const [name, helpPhone] = [office.getByLabel("Business name"), office.getByLabel("Help")];

  await name.fill("Mine");
  await colleagueSaves(laundry, office, { helpPhone: "800 111" });
  await expect(helpPhone).toHaveValue("800 111");
  await expect(overtaken(office)).toBeHidden();

  await colleagueSaves(laundry, office, { name: "Theirs" });
  await expect(overtaken(office)).toBeVisible();
  await expect(name).toHaveValue("Mine");
  await office.getByRole("button", { name: "Discard" }).click();
  await expect(name).toHaveValue("Theirs");

  await name.fill("  Ours ");
  await expect(office.getByText("Unsaved changes")).toBeVisible();
  await expect(overtaken(office)).toBeHidden();
  await saveButton(office).click();
  await expect(name).toHaveValue("Ours");
  await expect(office.getByText("Unsaved changes")).toBeHidden();
  expect(sent).toEqual([{ name: "  Ours ", was: { name: "Theirs" } }]);
});

test("the warning about a colleague's save ends once their value is taken up", async ({
  office,
  laundry,
}) => {
  await office.goto("/partner/settings");
  const name = office.getByLabel("Business name");
  await name.fill("Mine");
  await colleagueSaves(laundry, office, { name: "Theirs" });
  await expect(overtaken(office)).toBeVisible();

  await name.fill("Theirs");
  await name.fill("Theirs & Co");

  await expect(office.getByText("Unsaved changes")).toBeVisible();
  await expect(overtaken(office)).toBeHidden();
});

test("allowed sites follow a colleague's save, line by line", async ({ office, laundry }) => {
  await office.goto("/partner/settings/embed");
  const sites = office.locator("[name=allowedSites]");
  await expect(sites).toBeEmpty();
  await colleagueSaves(laundry, office, { allowedSites: ["https://first.example"] });
  await expect(sites).toHaveValue("https://first.example");

  await sites.fill("https://mine.example");
  await colleagueSaves(laundry, office, { allowedSites: ["https://second.example"], name: "Theirs" });

  await expect(office.getByText("Theirs").first()).toBeVisible();
  await expect(sites).toHaveValue("https://mine.example\nhttps://second.example");
});

test("a form that is saving is not sent again, and keeps what is typed meanwhile", async ({ office }) => {
  const sent = recordBodies(office, "PATCH");
  await office.goto("/partner/settings");
  const name = office.getByLabel("Business name");
  await name.fill("Suds");
  const { release } = await holdWrites(office, "**/api/settings");
  await name.press("Enter");
  await expect(saveButton(office)).toBeDisabled();
  await name.press("Enter");
  await name.fill("Suds & Co");
  release();

  await expect(saveButton(office)).toBeEnabled();
  await expect(name).toHaveValue("Suds & Co");
  await expect(office.getByText("Unsaved changes")).toBeVisible();
  expect(sent).toEqual([{ name: "Suds", was: { name: "Marina Laundry" } }]);
});

test("a filter's dates read day first, and one that is half typed does not act", async ({ office }) => {
  await office.goto("/partner/bookings/all?from=2027-01-05&to=2027-01-09");
  await expect(office.getByLabel("From", { exact: true })).toHaveValue("05/01/2027");
  const pickup = office.getByLabel("Pickup day");

  await pickup.pressSequentially("1/1");
  await expect(pickup).toHaveValue("1/1");
  await expect(office).not.toHaveURL(/pickup/);
  await pickup.pressSequentially("2/2027");
  await expect(office).toHaveURL(/pickup=2027-12-01/);

  await pickup.fill("3/2");
  await pickup.press("Enter");
  await expect(office).toHaveURL(/pickup=2027-02-03/);
});
