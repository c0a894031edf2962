import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import type { Offer } from "@hamper/domain/catalogue/offer";
import { countUnder } from "@hamper/domain/orders/booking-count";
import { useState } from "react";
import { addService, removeService, useDraft } from "../draft.ts";
import { forgetOutdatedPrices } from "../prices.ts";
import { asTyped, readCount, type TypedCount } from "./typed-count.ts";

type Row = {
  typed: string;
  quantity: number;
  problem?: string;
  /** It is counted, or has been typed in. */
  isInUse: boolean;
  onType: (text: string) => void;
};

/**
 * Counts one service's garments straight into the draft. The first brings the service into the booking, and if so the
 * last takes it out again. A slip stays in its field, and leaves the count as it was.
 */
export function useLiveCount(offer: Offer, prices: PublicPrice[]): (price: PublicPrice) => Row {
  const { services, count = [], joinedByCount = [] } = useDraft();
  const [texts, setTexts] = useState<TypedCount>({});
  const isBooked = services.includes(offer);
  const counted = isBooked ? countUnder([offer], count) : [];
  const elsewhere = count.filter((item) => countUnder([offer], [item]).length === 0);

  function read(id: string, text: string): ReturnType<typeof readCount> {
    const others = [...elsewhere, ...counted].filter((item) => item.id !== id);
    return readCount({ ...asTyped(others), [id]: text }, prices);
  }

  function type(id: string, text: string): void {
    setTexts({ ...texts, [id]: text });
    const { items, problems } = read(id, text);
    if (problems.has(id)) return;
    const own = [...counted.filter((item) => item.id !== id), ...items.filter((item) => item.id === id)];
    useDraft.setState({ count: [...elsewhere, ...own] });
    forgetOutdatedPrices();
    if (own.length > 0 && !isBooked) {
      useDraft.setState({ joinedByCount: [...joinedByCount, offer.id] });
      addService(offer);
    } else if (own.length === 0 && joinedByCount.includes(offer.id)) {
      removeService(offer);
    }
  }

  return ({ id }) => {
    const quantity = counted.find((item) => item.id === id)?.quantity ?? 0;
    const row = {
      quantity,
      isInUse: quantity > 0 || id in texts,
      typed: quantity ? String(quantity) : "",
      onType: (text: string) => type(id, text),
    };
    const text = texts[id];
    if (text === undefined) return row;
    const { items, problems } = read(id, text);
    // What was typed is out of date once the count has changed elsewhere.
    const stands = problems.has(id) || (items.find((item) => item.id === id)?.quantity ?? 0) === quantity;
    return stands ? { ...row, typed: text, problem: problems.get(id) } : row;
  };
}
