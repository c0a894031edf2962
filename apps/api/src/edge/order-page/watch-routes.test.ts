import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../server.ts";
import { dataOf } from "../../testing/client.ts";
import { morningRound } from "../../testing/morning-round.ts";
import { holderOf, linkOf } from "../../testing/order-link.ts";
import { openScreen } from "../../testing/screen.ts";

const route = "data: route\n\n";

async function watchedRound() {
  const round = await morningRound();
  await listen(round.app, round.installation);
  onTestFinished(() => round.app.close());
  return {
    ...round,
    open: (order) => openScreen(round, {}, linkOf(order, "/live")),
    /** All that a page has heard, up to a chat message that is sent now. */
    async heardBy(page, order) {
      await dataOf(holderOf(round, order).post("/chat", { text: "Hello" }));
      return page.until("data: order");
    },
  };
}

test("a page hears when a stop ahead of it ends or the plan changes, and a page on another route does not", async () => {
  const { stops, at, acceptAt, arrange, advance, open, heardBy } = await watchedRound();
  const bilals = await acceptAt(-10, { time: "09:00-12:00" });
  await arrange([stops, [bilals]]);
  at("08:00");
  const [elsewhere, last] = [await open(bilals), await open(stops[2])];

  await arrange([[stops[0], stops[2], stops[1]]]);
  expect(await last.until(route)).toBe(`:\n\n${route}`);
  await advance(stops[0], "picked_up");
  expect(await last.until(route + route)).toContain(route + route);

  expect(await heardBy(elsewhere, bilals)).not.toContain(route);
});

test("only the customer who can see the van hears that it has moved", async () => {
  const { stops, at, advance, seenAt, open, heardBy } = await watchedRound();
  at("08:45");
  await advance(stops[0], "pickup_started");
  await seenAt(4);
  const [later, next] = [await open(stops[2]), await open(stops[0])];

  at("08:46");
  await seenAt(4.37);

  expect(await next.until(route)).toContain(route);
  expect(await heardBy(later, stops[2])).not.toContain(route);
});
