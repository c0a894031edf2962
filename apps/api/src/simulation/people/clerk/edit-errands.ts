import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { canMove } from "@hamper/domain/orders/transitions";
import type { Random } from "@hamper/domain/solver/random";
import { anyOffice } from "../draft-booking.ts";
import type { Person } from "../person.ts";
import { type Errands, mistakes } from "../screen.ts";
import { words } from "../words.ts";
import type { Clerk } from "./clerk.ts";
import { move } from "./phone-errands.ts";
import { type Form, saveForm } from "./save-form.ts";
import { isInShop, itemise } from "./shop-errands.ts";

type Contact = { comments?: string; phoneNumber?: string; email?: string; company?: { name: string } };

const abuDhabi = { lat: 24.45, lng: 54.38 };

const isOpen = ({ stage }: OrderView): boolean => canMove(stage, "cancel");

/** The second window still shows the order as it was before the first was saved. */
const inTwoWindows =
  (run: (order: OrderView, me: Clerk) => Promise<unknown>): typeof run =>
  (order, me) =>
    run(order, me).then(() => run(order, me));

/** Putting an order's details right. */
export const editErrands: Errands<OrderView, Clerk> = {
  editContact: {
    chance: 0.01,
    when: ({ stage }) => stage === "confirmed",
    run: (order, me) => editContact(order, me, { comments: me.random.pick(words.instructions) }),
  },
  deliverElsewhere: {
    chance: 0.005,
    when: ({ stage }) => stage === "confirmed",
    run: (order, me) => saveForm(order, me, deliveryForm(anyOffice(me))),
  },
  ...mistakes<OrderView, Clerk>({
    deliverHomeAfterAll: {
      chance: 0.02,
      when: (order) => isOpen(order) && order.delivery_address !== null,
      run: (order, me) => saveForm(order, me, deliveryForm(null)),
    },
    correctPhone: {
      chance: 0.003,
      when: () => true,
      run: (order, me) =>
        editContact(order, me, {
          phoneNumber: me.random.pick(me.plan.customers).customerDetails.phoneNumber ?? "",
        }),
    },
    correctEmail: {
      chance: 0.003,
      when: () => true,
      run: (order, me) => editContact(order, me, { email: `right${me.random.below(99)}@example.com` }),
    },
    correctCompany: {
      chance: 0.01,
      when: ({ amount_paid, delivery_leg }) => amount_paid > 0 || delivery_leg.finished_at !== null,
      run: (order, me) => editContact(order, me, { company: { name: me.random.pick(words.companies) } }),
    },
    misplacePin: {
      chance: 0.002,
      when: isOpen,
      run: (order, me) =>
        saveForm(order, me, ({ address }) => ({
          action: "edit",
          address: { location: abuDhabi },
          was: { address: { location: address?.location } },
        })),
    },
    correctArea: {
      chance: 0.005,
      when: (order) => isOpen(order) && order.source !== "carried_over",
      run(order, me): Promise<unknown> {
        const area = me.random.pick(me.plan.customers).address?.area;
        const zoneRates = me.random.chance(0.7);
        return saveForm(order, me, ({ address }) => ({
          action: "edit",
          address: { area },
          zoneRates,
          was: { address: { area: address?.area } },
        }));
      },
    },
    editInTwoWindows: {
      chance: 0.005,
      when: isOpen,
      run: inTwoWindows((order, me) => saveForm(order, me, anyEdit(me.random))),
    },
    moveInTwoWindows: { chance: 0.002, when: isOpen, run: inTwoWindows(move) },
    countInTwoWindows: { chance: 0.01, when: isInShop, run: inTwoWindows(itemise) },
  }),
};

export async function editContact(order: OrderView, me: Person, changes: Contact): Promise<void> {
  const saved = await saveForm(order, me, contactForm(changes));
  if (saved.order_link !== order.order_link) me.newLinks.set(linkTokenOf(order), linkTokenOf(saved));
}

function contactForm(customerDetails: Contact): Form {
  return ({ customer_comments, customer_phone, customer_email, customer_company }) => {
    const shown = {
      comments: customer_comments,
      phoneNumber: customer_phone,
      email: customer_email,
      company: customer_company,
    };
    const was = Object.fromEntries(Object.entries(shown).filter(([field]) => field in customerDetails));
    return { action: "edit", customerDetails, was: { customerDetails: was } };
  };
}

function deliveryForm(deliveryAddress: BookingInput["deliveryAddress"]): Form {
  return ({ delivery_address }) => ({
    action: "edit",
    deliveryAddress,
    was: { deliveryAddress: delivery_address },
  });
}

function anyEdit(random: Random): Form {
  const details = `Flat ${1 + random.below(40)}`;
  return random.pick<Form>([
    contactForm({ comments: random.pick(words.instructions) }),
    ({ address }) => ({
      action: "edit",
      address: { details },
      was: { address: { details: address?.details } },
    }),
  ]);
}
