import { expect, test } from "../support/test.ts";

const card = (page, name) => page.getByRole("region", { name, exact: true });

// A canvas holds no text, so each one keeps the words that it last drew, and the ink and direction of the last.
test.beforeEach(async ({ office, laundry }) => {
  await office.addInitScript(() => {
    const drawing = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = drawing;
    drawing.clearRect = function (...area) {
      this.canvas.dataset.words = "";
      clearRect.apply(this, area);
    };
    drawing.fillText = function (text, ...place) {
      const { dataset } = this.canvas;
      dataset.words += `|${text}`;
      dataset.ink = `${this.fillStyle} ${this.direction}`;
      fillText.call(this, text, ...place);
    };
  });
  await laundry.advance(await laundry.book(), "delivered");
  laundry.clock.set("2027-01-12 08:00");
  await laundry.advance(await laundry.book(), "delivered");
  await laundry.advance(await laundry.book(), "delivered");
});

/** Points at a chart, so many pixels to the right of its centre. */
async function pointAt(page, name, offset = 0) {
  const chart = card(page, name).locator("canvas");
  await expect(chart).toHaveAttribute("data-words");
  const { width, height } = await chart.boundingBox();
  await chart.hover({ position: { x: width / 2 + offset, y: height / 2 } });
  return chart;
}

test("a chart names the figure under the pointer, until the pointer leaves", async ({ office }) => {
  await office.goto("/partner?from=2027-01-12&to=2027-01-12");

  const revenue = await pointAt(office, "Revenue");
  await expect(revenue).toHaveAttribute("data-words", /\|Revenue\|12 Jan: AED\s138\|11 Jan: AED\s69$/);
  await expect(revenue).toHaveAttribute("data-ink", "#161b26 ltr");

  const breakdown = await pointAt(office, "Booking Breakdown", 60);
  await expect(breakdown).toHaveAttribute("data-words", /\|Jobs Delivered: 2$/);
  await expect(revenue).not.toHaveAttribute("data-words", /Revenue/);

  const complaints = await pointAt(office, "Complaints", 60);
  await expect(complaints).toHaveAttribute("data-words", "|Jobs without Complaints: 2");
});

test("a tooltip follows the language and the theme", async ({ office }) => {
  await office.emulateMedia({ colorScheme: "dark" });
  await office.goto("/partner?from=2027-01-12&to=2027-01-12&lang=ar");

  const received = await pointAt(office, "الطلبات الواردة");
  await expect(received).toHaveAttribute("data-words", /\|الطلبات الواردة\|12 يناير: 2\|11 يناير: 1$/);
  await expect(received).toHaveAttribute("data-ink", "#eef1f6 rtl");
});
