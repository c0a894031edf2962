import { vanPositions } from "../../apps/api/src/dispatch/vans/tables.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { shift } from "../../apps/api/src/testing/planning.ts";
import { driverOn } from "../support/driver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ laundryOptions: { at: "2027-01-11 10:00" } });

const marina = { latitude: 25.08, longitude: 55.14, accuracy: 12.4 };

async function aliOnShift({ laundry, openAs }, permissions = ["geolocation"]) {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const page = await openAs(ali, { viewport: phone, geolocation: marina, permissions });
  await page.addInitScript(countWhatIsAsked);
  await page.goto("/partner/stops");
  const toggle = page.getByRole("switch", { name: "Share my position" });
  const kept = async () =>
    (await laundry.installation.db.select().from(vanPositions)).find((row) => row.technicianId === ali.id);

  /** The van drives on for the time between two fixes. */
  async function driveTo(latitude) {
    await page.context().setGeolocation({ ...marina, latitude });
    laundry.clock.advance({ seconds: 20 });
    await page.clock.fastForward(20_000);
  }
  const says = (text) => expect(toggle).toHaveAccessibleDescription(new RegExp(text));
  const asked = () => page.evaluate(() => window.asked);
  return { ...driverOn(page), ali, page, toggle, kept, driveTo, says, asked };
}

/** A browser with no screen grants no wake lock, so that alone is a stand-in. */
function countWhatIsAsked() {
  window.asked = { fixes: 0, locks: 0, held: 0 };
  const locate = navigator.geolocation.getCurrentPosition.bind(navigator.geolocation);
  navigator.geolocation.getCurrentPosition = (...given) => {
    window.asked.fixes += 1;
    locate(...given);
  };
  navigator.wakeLock.request = async () => {
    window.asked.locks += 1;
    window.asked.held += 1;
    return { release: async () => (window.asked.held -= 1) };
  };
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a position is shared only by choice, only while the page is in front, and goes with the sign-in", async ({
  laundry,
  openAs,
}) => {
  const { page, toggle, kept, driveTo, says, asked, press } = await aliOnShift({ laundry, openAs });
  await says("The office sees it, and so does your next customer");
  expect(await asked()).toEqual({ fixes: 0, locks: 0, held: 0 });

  await toggle.click();
  await says("The office and your next customer see where you are");
  expect(await kept()).toMatchObject({ lat: 25.08, lng: 55.14, accuracyMetres: 12 });
  await expectAccessible(page);
  await driveTo(25.09);
  await expect.poll(kept).toMatchObject({ lat: 25.09 });

  await test.step("a hidden page asks for nothing, and takes the wake lock again when it returns", async () => {
    await setHidden(page, true);
    await expect.poll(asked).toMatchObject({ locks: 1, held: 0 });
    const before = await asked();
    await driveTo(25.1);
    expect(await asked()).toEqual(before);
    await setHidden(page, false);
    await expect.poll(kept).toMatchObject({ lat: 25.1 });
    expect(await asked()).toMatchObject({ locks: 2, held: 1 });
  });

  await page.reload();
  await says("The office and your next customer see where you are");

  await press(page, "Menu");
  await page.getByRole("menuitem", { name: "Sign Out" }).click();
  await expect(page).toHaveURL(/sign-in/);
  expect(await kept()).toBeUndefined();
});

test("with no signal nothing piles up, and switching off erases the position once there is one", async ({
  laundry,
  openAs,
}) => {
  const { page, toggle, kept, driveTo, says, loseSignal, regainSignal } = await aliOnShift({
    laundry,
    openAs,
  });
  await toggle.click();
  await says("The office and your next customer see where you are");

  await loseSignal();
  await driveTo(25.09);
  await says("not getting through");
  await toggle.click();
  await says("erased as soon as there is a signal");
  await page.reload();
  expect(await kept()).toMatchObject({ lat: 25.08 });

  await regainSignal();
  await says("The office sees it, and so does your next customer");
  expect(await kept()).toBeUndefined();
});

test("a phone that refuses says how to allow it", async ({ laundry, openAs }) => {
  const { page, toggle, kept, says, asked } = await aliOnShift({ laundry, openAs }, []);

  await toggle.click();
  await says("Location is blocked");
  await expect.poll(asked).toMatchObject({ held: 0 });
  expect(await kept()).toBeUndefined();

  await page.context().grantPermissions(["geolocation"]);
  await toggle.click();
  await says("The office sees it, and so does your next customer");
  await toggle.click();
  await says("The office and your next customer see where you are");
});

test("someone who is marked off is told, and their phone is not even asked where it is", async ({
  laundry,
  openAs,
}) => {
  const { ali, page, toggle, says, asked } = await aliOnShift({ laundry, openAs });
  await says("The office sees it, and so does your next customer");

  await dataOf(
    laundry.owner.patch("/api/planner/settings", { shifts: { [ali.id]: shift({ daysOff: [0] }) } }),
  );
  await expect(page.getByRole("alert")).toContainText("You are marked off today");
  await toggle.click();

  await says("you are off today");
  expect(await asked()).toEqual({ fixes: 0, locks: 0, held: 0 });
});
