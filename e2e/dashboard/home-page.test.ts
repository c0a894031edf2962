import { createRequire } from "node:module";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const { encode } = createRequire(new URL("../../packages/ui/", import.meta.url))("uqr");

const settingsOf = (laundry) => dataOf(laundry.owner.get("/api/settings"));

test("edits show in the preview as they are typed, reach customers once saved, and a photo can be brought back", async ({
  office,
  laundry,
}) => {
  const preview = office.frameLocator("iframe");
  const headline = preview.getByRole("heading", { level: 1 });
  const photo = preview.locator("main img");
  const chooser = (name) => office.getByRole("region", { name }).locator("input[type=file]");
  await office.goto("/partner/settings/home");
  await expect(headline).toHaveText("Laundry and dry cleaning, collected from your door");
  const file = { name: "shop.png", mimeType: "image/png", buffer: await office.screenshot() };

  await office.getByLabel("Headline in English").fill("Crisp by tomorrow");
  await office.getByLabel("Headline in Arabic").fill("غسيلك غدًا");
  await office.getByLabel("Brand colour").fill("#7c3aed");
  await office.getByLabel("Classic").check();
  await office.getByLabel("Square").check();
  await office.getByLabel("WhatsApp number").fill("050 123 4567");
  await chooser("Photo").setInputFiles(file);
  await expect(photo).toBeVisible();
  await chooser("Logo").setInputFiles(file);

  await expect(preview.getByRole("img", { name: "Marina Laundry" })).toBeVisible();
  await expect(headline).toHaveText("Crisp by tomorrow");
  await expect(headline).toHaveCSS("font-family", /^hamper-classic/);
  await expect(preview.locator("html")).toHaveCSS("--brand", "#7c3aed");
  await expect(preview.locator(".card").first()).toHaveCSS("border-radius", "4px");
  await expect(preview.getByRole("link", { name: "WhatsApp" }).first()).toHaveAttribute(
    "href",
    "https://wa.me/971501234567",
  );
  await office.context().setOffline(true);
  await Promise.all([
    office.waitForEvent("requestfailed", (request) => request.url().includes("preview")),
    office.getByLabel("العربية").check(),
  ]);
  await office.context().setOffline(false);
  await expect(headline).toHaveText("غسيلك غدًا");
  expect(await settingsOf(laundry)).toMatchObject({ headline: "", photoId: null });

  await dataOf(laundry.owner.patch("/api/settings", { typeface: "rounded", showRating: true }));
  await expect(office.getByRole("alert").getByRole("group", { name: "Typeface" })).toContainText(
    /Classic.*Rounded/,
  );
  await office.getByRole("button", { name: "Keep mine" }).click();
  await saveSettings(office);
  await expectAccessible(office);
  const saved = await settingsOf(laundry);
  expect(saved).toMatchObject({ headline: "Crisp by tomorrow", typeface: "classic", showRating: true });
  expect((await laundry.customer.get("/")).text).toContain(`src="/photos/${saved.photoId}"`);

  await office.getByLabel("No photo").check();
  await saveSettings(office);
  await expect(photo).toBeHidden();
  await office.getByRole("radio", { name: "Photo 1" }).check();
  await saveSettings(office);
  expect((await settingsOf(laundry)).photoId).toBe(saved.photoId);
});

test("the poster and the stickers each print on one page, in both languages, with a tagged code", async ({
  office,
  laundry,
}) => {
  await dataOf(
    laundry.owner.patch("/api/settings", { headline: "Crisp shirts. ".repeat(5), helpPhone: "800 5286" }),
  );
  const codes = office.getByRole("img", { name: "QR code for your home page" });
  await office.goto("/partner/settings/home");
  await office.getByRole("link", { name: "Poster and stickers" }).click();
  await expect(office.getByText("only once this site has a public address")).toBeVisible();

  for (const [kind, source, count] of [
    ["Poster", "poster", 1],
    ["Sticker sheet", "sticker", 10],
    ["One label", "sticker", 1],
  ]) {
    await office.getByRole("radio", { name: kind }).check();
    await expect(codes).toHaveCount(count);
    await expect(office.getByText("Scan to book a pickup")).toHaveCount(count);
    await expect(office.getByText("امسح الرمز لحجز الاستلام")).toHaveCount(count);

    const { data } = encode(`${laundry.url("/")}&utm_source=${source}&utm_medium=qr`, {
      ecc: "M",
      border: 4,
    });
    const drawn = await codes.first().locator("path").getAttribute("d");
    expect(drawn.match(/\d+ \d+/g)).toEqual(
      data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))),
    );
    const pdf = await office.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
