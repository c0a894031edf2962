import type { Speed } from "@hamper/domain/catalogue/speed";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { randomId } from "@hamper/ui/random-id";
import { type UseQueryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../../api.ts";
import { refreshOrders } from "../../../components/orders/queries.ts";
import { correctionOf } from "./correction.ts";

type AlreadyBooked = {
  /** The order that an earlier try booked, as it now stands, and that try's key. */
  booked: { order: OrderView; key: string } | undefined;
  find: (key: string) => Promise<OrderView | null>;
  forget: () => void;
  correct: (order: OrderView, request: BookingRequest, speed: Speed) => Promise<OrderView>;
};

/** For a booking whose answer was lost, and whose form has been edited since. */
export function useAlreadyBooked(): AlreadyBooked {
  const queryClient = useQueryClient();
  const [key, setKey] = useState("");
  const order = useQuery({ ...bookedQuery(key), enabled: key !== "" }).data;

  async function find(used: string): Promise<OrderView | null> {
    const found = await queryClient.fetchQuery(bookedQuery(used));
    setKey(used);
    return found;
  }

  /** Each step names the version that it follows, so one that is sent again is refused, and the rest worked out afresh. */
  async function correct(shown: OrderView, request: BookingRequest, speed: Speed): Promise<OrderView> {
    const params = { id: shown.id };
    let current = shown;
    try {
      for (const action of correctionOf(shown, request, speed).actions) {
        const body = { ...action, version: current.version };
        current = (await api("POST /api/orders/:id/actions", { params, body, key: randomId() })).data;
      }
      if (request.whatsappOptIn)
        await api("PUT /api/orders/:id/whatsapp-opt-in", {
          params,
          body: { optedIn: true },
          key: randomId(),
        });
      return current;
    } catch (error) {
      await refreshOrders(queryClient);
      throw error;
    }
  }

  return { booked: order ? { order, key } : undefined, find, forget: () => setKey(""), correct };
}

function bookedQuery(key: string): UseQueryOptions<OrderView | null> {
  return {
    queryKey: ["orders", "booked", key],
    queryFn: () => api("GET /api/orders/booked", { headers: { "idempotency-key": key } }),
  };
}
