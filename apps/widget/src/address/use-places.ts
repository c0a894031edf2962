import { minSearchLength, type Place } from "@hamper/domain/addresses/place";
import { useEffect, useState } from "react";
import { api } from "../api.ts";

const pauseMs = 300;

/** Streets and buildings, looked up once typing pauses. A search that fails simply suggests nothing. */
export function usePlaces(typed: string): Place[] {
  const [places, setPlaces] = useState<Place[]>([]);
  const q = typed.trim();
  const searchable = q.length >= minSearchLength;

  useEffect(() => {
    if (!searchable) return setPlaces([]);
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await api("GET /api/places", { query: { q } }).catch(() => []);
      if (wanted) setPlaces(found);
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [q, searchable]);

  return places;
}
