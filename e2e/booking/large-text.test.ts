import { dataOf } from "../../apps/api/src/testing/client.ts";
import { customerTour } from "../support/customer-tour.ts";
import { enlargeText, expectNothingClipped } from "../support/large-text.ts";
import { expect, test } from "../support/test.ts";

test.use({
  laundryOptions: {
    settings: { helpPhone: "+971 4 123 4567", bookingEmail: "bookings@marinalaundry.example" },
  },
});

for (const lang of ["en", "ar"]) {
  test(`every customer screen works on a small phone at twice the text size (${lang})`, async ({
    page,
    laundry,
  }) => {
    test.slow();
    await dataOf(laundry.owner.patch("/api/terms", { liability: { text: "Up to ten times the charge." } }));
    await enlargeText(page);
    const look = (name) =>
      test.step(name, async () => {
        await expectNothingClipped(page);
        const next = page.locator(":is(.step-actions, .wizard-actions) > .primary");
        for (const button of await next.all()) await expect(button).toBeInViewport({ ratio: 0.99 });
      });
    const tour = customerTour(page, laundry, { lang, look });

    await tour.sevenSteps(lang === "en" ? "/v2/iframe" : "/v2");
    await tour.fiveSteps();
    await tour.orderPage();
  });
}
