import { and, eq, inArray, isNull, type SQLWrapper } from "drizzle-orm";
import { chatMessages, chats } from "../../care/chat/tables.ts";
import { complaintNotes, complaints } from "../../care/complaints/tables.ts";
import { channelMessageStops, messageStops, messages, whatsappOptIns } from "../../care/messages/tables.ts";
import { ratings } from "../../care/ratings/tables.ts";
import { forgetCodes } from "../../customers/verification/forget-codes.ts";
import { forgetCards } from "../../money/cards/forget-cards.ts";
import { cardCharges, cardRefunds, cards } from "../../money/cards/tables.ts";
import { orderEvents, orderMoves, orderNotes } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { eraseAnswers } from "../once/forget-answers.ts";
import { eraseClaims, erasePhotos, readClaims, readPhotos } from "./claims-and-photos.ts";
import { eraseEdits, readEdits } from "./edited-fields.ts";
import { eraseTypedNames } from "./erase-typed-names.ts";
import type { Subject } from "./find-subject.ts";

/** One kind of personal data: how it reads in an export, if it belongs in one, and how it is erased. */
export type PersonalDataKind = {
  read?(db: Database, subject: Subject): PromiseLike<unknown>;
  erase(tx: Database, subject: Subject, installation: Installation): PromiseLike<unknown>;
};

/** Every place outside the orders themselves that holds something about a customer. A new one is added here. */
export const personalData: Record<string, PersonalDataKind> = {
  notes: {
    read: (db, { orderIds }) =>
      db
        .select({ orderId: orderEvents.orderId, at: orderEvents.at, note: orderNotes.note })
        .from(orderNotes)
        .innerJoin(orderEvents, eq(orderEvents.id, orderNotes.eventId))
        .where(inArray(orderEvents.orderId, orderIds))
        .orderBy(orderEvents.id),
    erase: (tx, subject) =>
      tx.delete(orderNotes).where(inArray(orderNotes.eventId, idsIn(tx, orderEvents, subject))),
  },

  edits: { read: readEdits, erase: eraseEdits },

  // What a move changed may name an item, or hold a quote's note.
  earlierStates: {
    erase: (tx, subject) =>
      tx.delete(orderMoves).where(inArray(orderMoves.eventId, idsIn(tx, orderEvents, subject))),
  },

  chat: {
    read: (db, { orderIds }) =>
      db
        .select({
          orderId: chatMessages.orderId,
          at: chatMessages.createdAt,
          from: chatMessages.side,
          text: chatMessages.text,
        })
        .from(chatMessages)
        .where(inArray(chatMessages.orderId, orderIds))
        .orderBy(chatMessages.id),
    async erase(tx, { orderIds }): Promise<void> {
      await tx.delete(chats).where(inArray(chats.orderId, orderIds));
      await tx.delete(chatMessages).where(inArray(chatMessages.orderId, orderIds));
    },
  },

  ratings: {
    read: (db, { orderIds }) =>
      db
        .select({
          orderId: ratings.orderId,
          at: ratings.createdAt,
          stars: ratings.stars,
          comment: ratings.comment,
        })
        .from(ratings)
        .where(inArray(ratings.orderId, orderIds)),
    erase: (tx, { orderIds }) =>
      tx.update(ratings).set({ comment: "" }).where(inArray(ratings.orderId, orderIds)),
  },

  complaints: {
    read(db, { orderIds }): PromiseLike<unknown> {
      const { id, orderId, createdAt: at, reason, details, status } = complaints;
      return db
        .select({ id, orderId, at, reason, details, status })
        .from(complaints)
        .where(inArray(orderId, orderIds));
    },
    erase: (tx, { orderIds }) =>
      tx.update(complaints).set({ details: "" }).where(inArray(complaints.orderId, orderIds)),
  },

  complaintNotes: {
    read(db, subject): PromiseLike<unknown> {
      const { complaintId, createdAt: at, text, answer } = complaintNotes;
      return db
        .select({ complaintId, at, text, answer })
        .from(complaintNotes)
        .where(inArray(complaintId, idsIn(db, complaints, subject)));
    },
    erase: (tx, subject) =>
      tx
        .update(complaintNotes)
        .set({ text: "", answer: "" })
        .where(inArray(complaintNotes.complaintId, idsIn(tx, complaints, subject))),
  },

  claims: { read: readClaims, erase: eraseClaims },

  photos: { read: readPhotos, erase: erasePhotos },

  messages: {
    read(db, { orderIds }): PromiseLike<unknown> {
      const { orderId, createdAt: at, kind, channel, status, personId } = messages;
      return db
        .select({ orderId, at, kind, channel, fate: status })
        .from(messages)
        .where(and(inArray(orderId, orderIds), isNull(personId)));
    },
    erase: (tx, { orderIds }) => tx.delete(messages).where(inArray(messages.orderId, orderIds)),
  },

  messagesStopped: {
    read: async (db, { id }) => (await db.$count(messageStops, eq(messageStops.customerId, id))) > 0,
    erase: (tx, { id }) => tx.delete(messageStops).where(eq(messageStops.customerId, id)),
  },

  messagesStoppedInChannels: {
    read(db, { id }): PromiseLike<unknown> {
      const { orderId, stoppedAt, customerId } = channelMessageStops;
      return db.select({ orderId, stoppedAt }).from(channelMessageStops).where(eq(customerId, id));
    },
    erase: (tx, { id }) => tx.delete(channelMessageStops).where(eq(channelMessageStops.customerId, id)),
  },

  whatsappOptIns: {
    read(db, { id }): PromiseLike<unknown> {
      const { orderId, at, optedIn, businessName, pending, actorKind: recordedBy } = whatsappOptIns;
      return db
        .select({ orderId, at, optedIn, businessName, pending, recordedBy })
        .from(whatsappOptIns)
        .where(eq(whatsappOptIns.customerId, id))
        .orderBy(whatsappOptIns.id);
    },
    erase: (tx, { id }) => tx.delete(whatsappOptIns).where(eq(whatsappOptIns.customerId, id)),
  },

  savedCards: {
    read(db, { orderIds }): PromiseLike<unknown> {
      const { orderId, brand, last4, consentedAt } = cards;
      return db.select({ orderId, brand, last4, consentedAt }).from(cards).where(inArray(orderId, orderIds));
    },
    erase: (tx, { orderIds }, installation) => forgetCards(installation, tx, orderIds),
  },

  // A refund holds its reason only until Stripe answers.
  refundReasons: {
    erase: (tx, subject) =>
      tx
        .update(cardRefunds)
        .set({ note: null })
        .where(inArray(cardRefunds.chargeId, idsIn(tx, cardCharges, subject))),
  },

  typedNames: { erase: eraseTypedNames },

  codes: { erase: forgetCodes },

  rememberedAnswers: { erase: eraseAnswers },
};

function idsIn(
  db: Database,
  table: typeof orderEvents | typeof complaints | typeof cardCharges,
  { orderIds }: Subject,
): SQLWrapper {
  return db.select({ id: table.id }).from(table).where(inArray(table.orderId, orderIds));
}
