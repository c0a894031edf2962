import { api } from "../api.ts";
import "./map-dialog.css";
import { whyPinNotServed } from "@hamper/domain/addresses/check-pin-served";
import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import type { Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Pending } from "../components/pending.tsx";
import { changeAddress, useDraft } from "../draft.ts";
import { useLoaded } from "../use-loaded.ts";
import { useAreas } from "./areas.ts";

export function MapDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: map, ...loading } = useLoaded(loadMap);
  const address = useDraft((draft) => draft.address);
  const areas = useAreas();
  const [pin, setPin] = useState<Location | null>(null);
  const unserved = whyPinNotServed(areas, pin);
  const [busy, setBusy] = useState(false);

  async function confirm(location: Location): Promise<void> {
    setBusy(true);
    const found = await api("GET /api/places/at", { query: location }).catch(() => null);
    // The customer's own words are better than our guess.
    const { street, area } = useDraft.getState().address;
    changeAddress({ location, street: street || (found?.street ?? ""), area: area || (found?.area ?? "") });
    onClose();
  }

  return (
    <Dialog title={m.address_map_search()} wide onClose={onClose}>
      {map ? (
        <map.PinMap tiles={map.tiles} address={address} areas={areas} unserved={unserved} onPin={setPin} />
      ) : (
        <Pending {...loading} />
      )}
      <div className="map-actions">
        <Button look="quiet" onClick={onClose}>
          {m.close()}
        </Button>
        <Button
          look="primary"
          disabled={!pin || Boolean(unserved)}
          busy={busy}
          onClick={() => pin && confirm(pin)}
        >
          {m.address_map_confirm()}
        </Button>
      </div>
    </Dialog>
  );
}

/** Leaflet weighs half as much as the whole widget, and most customers never open the map. */
async function loadMap(): Promise<typeof import("./pin-map.tsx") & { tiles: MapTiles }> {
  const [{ PinMap }, tiles] = await Promise.all([import("./pin-map.tsx"), api("GET /api/map")]);
  return { PinMap, tiles };
}
