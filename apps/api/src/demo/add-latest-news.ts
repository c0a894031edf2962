import { defaultChannels } from "@hamper/domain/messages/channels";
import { comingRamadan } from "@hamper/domain/scheduling/ramadan";
import { addDays, dubaiDate, minuteMs } from "@hamper/domain/time/dubai-time";
import { newKey } from "../simulation/people/insist.ts";
import type { Team } from "../simulation/people/open-laundry.ts";
import type { Person } from "../simulation/people/person.ts";
import type { Task } from "../simulation/time/clock.ts";
import type { Book } from "./book-newcomers.ts";
import { sampleShop } from "./sample-laundry.ts";

const day = 24 * 60;

/** Plans what happens once, in the last days and hours before `end`. */
export function addLatestNews({ owner, clerks, drivers, marketplace }: Team, book: Book, end: Date): void {
  const { clock, random, plan } = owner;
  const ago = (minutes: number, task: Task): void =>
    clock.at(new Date(end.getTime() - minutes * minuteMs), task);
  const inDays = (days: number): string => addDays(dubaiDate(end), days);

  ago(7 * day, () =>
    owner.api("PATCH /api/settings", {
      body: {
        stopsPerHour: 8,
        verifyPhones: true,
        messageChannels: {
          ...defaultChannels,
          received: ["email", "whatsapp"],
          ready: ["email", "whatsapp"],
        },
      },
    }),
  );
  // The planner may improve on Auto-assign's choices, but not on those made by hand.
  ago(3 * day, async () => {
    await owner.api("PATCH /api/planner/settings", { body: { shop: sampleShop } });
    plan.habits.assignsWithinHours = 48;
    plan.habits.chances = { ...plan.habits.chances, autoAssign: 1 };
  });
  ago(day, async () => {
    for (const reward of ["avatar", "certificate", "apparel"] as const)
      await owner.api("PUT /api/rewards/:reward", { params: { reward }, body: { offered: true } });
    for (const person of [owner, ...clerks, ...drivers]) await readNotifications(person);
  });

  ago(170, () =>
    book({ source: "online", pickupDate: inDays(1), hour: 10, days: 0, changes: { whatsappOptIn: true } }),
  );
  ago(120, () =>
    random.pick(clerks).api("POST /api/support-tickets", {
      body: {
        subject: "The tag printer cuts off the QR code",
        details: "Since this morning the bottom of each bag tag is missing.",
      },
    }),
  );
  ago(95, () =>
    book({ source: "online", pickupDate: inDays(2), hour: 17, changes: { frequency: "weekly" } }),
  );
  ago(40, async () => {
    const { order } = await book({ source: "api", pickupDate: inDays(1), hour: 15 });
    const body = { text: "The customer asks for a receipt by email." };
    await marketplace.api("POST /api/orders/:id/chat", { params: { id: order.id }, body });
  });
  ago(30, () => {
    const shift = "13:00-22:00";
    const change = { kind: "shift", technicianId: drivers.at(-1)?.id ?? "", was: "usual", shift } as const;
    return random
      .pick(clerks)
      .api("POST /api/planner/changes", { body: { key: newKey(random), date: inDays(1), change } });
  });
  ago(22, () => book({ source: "online", pickupDate: inDays(2), hour: 9, changes: { whatsappOptIn: true } }));
  ago(6, () => book({ source: "online", pickupDate: inDays(1), hour: 19 }));
  // Last of all, and closing no hour that is booked, since Ramadan may be under way and the drivers work no nights.
  const ramadan = {
    name: "Ramadan",
    ...comingRamadan(inDays(0)),
    hours: { opens: "09:00", closes: "01:00" },
  };
  ago(0, () => owner.api("PATCH /api/settings", { body: { specialHours: [ramadan] } }));
}

async function readNotifications({ api }: Person): Promise<void> {
  const [newest] = (await api("GET /api/notifications", { query: {} })).data;
  if (newest) await api("POST /api/notifications/read", { body: { upTo: newest.id } });
}
