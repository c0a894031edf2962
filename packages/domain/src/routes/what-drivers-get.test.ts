// A round is saved on the driver's own phone. Before adding a field here, ask whether a stop needs it.
import { expect, test } from "vitest";
import { address, answersOpenTo, fields } from "../testing/fields.ts";

const stop = fields(
  `orderId leg attempt reference ticket state date time evening dayStartsAt expectedAt plannedAt rescheduled urgent practice customerName phone handover notes services
  amountFils amountIfLateFils lateSurcharge.fils lateSurcharge.until sameDay agreedUntil amountIsEstimate paysByCard bagCount bagsExpected bagsLoaded arrivedAt finishedAt isOut claimed`,
  { address, lastTap: fields("id at from paidFils") },
);
const round = fields("now today shift.hours.starts shift.hours.ends shift.isOnShift", {
  stops: stop,
  claims: fields("id orderId reference leg status note", { last: fields("kind bagCount") }),
});
const notification = fields("id kind at read", {
  details: fields("leg stars badge level service work about"),
  order: fields("id reference customerName"),
});

test("beyond what anyone may read, a driver gets these fields and no others", () => {
  expect(answersOpenTo("technician")).toEqual({
    "GET /api/stops": round,
    "POST /api/taps": fields("result reason", { round }),
    "POST /api/claims": fields("result reason", { round }),
    "GET /api/account": fields(
      "id role firstName lastName email phone emailNotifications trial bookingUrl iframeUrl",
      {
        partner: fields("slug name brandColour"),
      },
    ),
    "GET /api/notifications": fields("success nextCursor", { data: notification }),
    "GET /api/notifications/unread": fields("count", { newest: notification }),

    "GET /api/standings/:id": fields("id name role currentPoints balance level badgesUnlocked perks", {
      kpiStats: fields(`acceptedBookings deliveredBookings totalCustomerRatingSum ratingCount totalComplaints
        appUsageCount onTimeJobs lateJobs rescheduledJobs cancelledJobs`),
      badges: fields("id category progress target earnedAt"),
      quests: fields("id type progress target reward isCompleted expiresAt"),
    }),
    "GET /api/standings/:id/ledger": fields("nextCursor", { lines: fields("id reason points reference at") }),
    "GET /api/leaderboard": fields("userId userName role points rating bookings perks rank"),
    "GET /api/rewards": fields("offered", {
      redemptions: fields("id reward cost status userId userName at"),
    }),
  });
});
