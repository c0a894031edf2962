import { orderSortKeys } from "../../packages/domain/src/orders/order-query.ts";
import { addDays, dubaiDate } from "../../packages/domain/src/time/dubai-time.ts";
import { laundryOf, psql, withServer } from "../rig/laundries.mjs";
import { median, percentile, printTable, verdict } from "../rig/report.mjs";

const warmUps = 10;
const samples = 40;

/** What the dashboard asks for, with 100,000 orders and with a million, one request at a time. */
export async function archive(postgres) {
  const urls = [await laundryOf(postgres, 100_000), await laundryOf(postgres, 1_000_000)];
  await withServer(urls[0], (small) =>
    withServer(urls[1], async (large) => {
      const [smallRequests, largeRequests] = urls.map(requestsOf);
      const results = [];
      for (const name of Object.keys(smallRequests)) {
        const times = await timeByTurns([small, smallRequests[name]], [large, largeRequests[name]]);
        results.push([name, ...times]);
      }
      const newest = median(results[0][2]);
      printTable(results.map((result) => rowOf(...result, newest)));
    }),
  );
}

function requestsOf(url) {
  const daysAgo = (days) => addDays(dubaiDate(new Date()), -days);
  const [order, number, phone] = psql(
    url,
    "select id, number, right(contact ->> 'phoneNumber', 9) from orders where number = 51234",
  ).split("|");
  const technician = psql(url, "select id from people where role = 'technician' order by phone limit 1");
  const month = `from=${daysAgo(60)}&to=${daysAgo(31)}`;
  const searches = { phone: `0${phone}`, reference: `H-${number}`, name: "mariam", nothing: "zanzibar" };
  const boards = ["new", "today", "schedule", "planned", "delivery", "accepted"];
  return {
    "Newest 100 orders": "/api/orders?limit=100",
    "Orders, far back": "/api/orders?cursor=5000",
    "Orders, new": "/api/orders?status=new,quote_required,quote_sent",
    "Orders, cancelled": "/api/orders?status=cancelled",
    "Orders, unpaid": "/api/orders?unpaid=true",
    "Orders of a month": `/api/orders?${month}`,
    "Orders of a week long ago": `/api/orders?from=${daysAgo(300)}&to=${daysAgo(294)}`,
    "Orders of a pickup day long ago": `/api/orders?pickup_date=${daysAgo(300)}`,
    ...Object.fromEntries(orderSortKeys.map((key) => [`Orders by ${key}`, `/api/orders?sort=-${key}`])),
    Counters: "/api/orders/counts",
    "Counters of a month": `/api/orders/counts?${month}`,
    ...Object.fromEntries(
      Object.entries(searches).flatMap(([what, q]) => [
        [`Search for ${what}`, `/api/orders?q=${q}`],
        [`Counters for ${what}`, `/api/orders/counts?q=${q}`],
        [`Quick find for ${what}`, `/api/quick-find?q=${q}`],
      ]),
    ),
    ...Object.fromEntries(boards.map((board) => [`Board: ${board}`, `/api/boards/${board}`])),
    "Board: planned, searched": "/api/boards/planned?q=mariam",
    "Board counters": "/api/boards/delivery/counts",
    Schedule: `/api/schedule?from=${daysAgo(0)}`,
    "An order": `/api/orders/${order}`,
    "Its history": `/api/orders/${order}/history`,
    "Its customer's other orders": `/api/orders/${order}/other-orders`,
    Overview: "/api/overview",
    "Overview of six months": `/api/overview?from=${daysAgo(180)}`,
    "Overview: attention": "/api/overview/attention",
    "Overview: checklist": "/api/overview/checklist",
    "Overview: deliveries": "/api/overview/figures/delivered",
    "Overview: flagged": "/api/overview/figures/flagged",
    Leaderboard: "/api/leaderboard",
    "A technician's standing": `/api/standings/${technician}`,
    "Their points": `/api/standings/${technician}/ledger`,
    Technicians: "/api/technicians",
    Notifications: "/api/notifications",
    "Unread notifications": "/api/notifications/unread",
    Chats: "/api/chats",
    Ratings: "/api/ratings",
    "Ratings of a technician": `/api/ratings?technicianId=${technician}`,
    "Ratings summary": "/api/ratings/summary",
    Complaints: "/api/complaints",
    "Complaints, searched": "/api/complaints?q=mariam",
    "Complaint counters": "/api/complaints/counts",
    "Complaint counters, searched": "/api/complaints/counts?q=mariam",
    "Cash-up": `/api/reports/cash-up?date=${daysAgo(10)}`,
    "Sales of a month": `/api/reports/sales?${month}`,
  };
}

/** The two take turns, so that whatever else the machine is doing slows both alike. */
async function timeByTurns(...contenders) {
  const times = contenders.map(() => []);
  for (let turn = 0; turn < warmUps + samples; turn++) {
    for (const [index, [{ origin, asOwner }, path]] of contenders.entries()) {
      const start = performance.now();
      const response = await fetch(origin + path, { headers: { ...asOwner, "accept-encoding": "identity" } });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      times[index].push(performance.now() - start);
    }
  }
  return times.map((all) => all.slice(warmUps));
}

function rowOf(name, small, large, newest) {
  const figures = (times) => {
    const perSecond = (1000 * times.length) / times.reduce((sum, time) => sum + time);
    return `${median(times).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)}, ${Math.round(perSecond)}/s`;
  };
  const [growth, cost] = [median(large) / median(small), median(large) / newest];
  return {
    Request: name,
    "100,000": figures(small),
    "A million": figures(large),
    Growth: growth.toFixed(1),
    "× newest 100": cost.toFixed(1),
    Target: verdict(growth <= 2 && cost <= 10),
  };
}
