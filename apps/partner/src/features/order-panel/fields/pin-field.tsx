import type { Address } from "@hamper/domain/addresses/address";
import { farPin } from "@hamper/domain/addresses/far-pin";
import { readPin, writePin } from "@hamper/domain/addresses/typed-pin";
import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { findArea } from "@hamper/domain/areas/find-area";
import { isInUae, type Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import { lazyRouteComponent } from "@tanstack/react-router";
import { MapPin, MapPinOff } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Boundary } from "../../../components/boundary.tsx";
import { Button } from "../../../components/button.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { aboutOthers, TextField } from "../../../components/form/fields.tsx";

const PinMap = lazyRouteComponent(() => import("./pin-map.tsx"), "PinMap");

type Props = Bound<Address["location"]> & {
  areas: Area[];
  areaName: string;
  /** The pin that a new street has just removed. */
  dropped: Location | null;
};

/** Whenever an address has a pin its map is open, so that nobody corrects the words and leaves the pin behind. */
export function PinField({ value: pin, onChange, areas, areaName, dropped, ...field }: Props): ReactNode {
  const [placing, setPlacing] = useState(false);
  const [typed, setTyped] = useState<string>();
  const open = placing || pin !== null;
  const far = farPin(areas, { area: areaName, location: pin });
  const area = far?.area ?? findArea(areas, areaName);
  const read = typed ? readPin(typed) : pin;
  const problem = read ? !isInUae(read) && m.address_pin_abroad() : typed && m.pin_unreadable();

  function place(location: Location | null): void {
    setTyped(undefined);
    setPlacing(false);
    onChange(location);
  }

  function type(text: string): void {
    const location = readPin(text);
    setTyped(text);
    setPlacing(true);
    if (!text || (location && isInUae(location))) onChange(location);
  }

  return (
    <div className="col-span-2 grid gap-2">
      <div className="flex items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {pin ? m.pin_followed() : dropped ? m.pin_dropped() : m.pin_none()}{" "}
          {!pin && dropped && (
            <button type="button" className="link min-h-6" onClick={() => place(dropped)}>
              {m.pin_put_back()}
            </button>
          )}
        </p>
        <Button
          size="sm"
          icon={open ? MapPinOff : MapPin}
          onClick={() => (open ? place(null) : setPlacing(true))}
        >
          {pin ? m.pin_clear() : open ? m.pin_hide_map() : m.pin_place()}
        </Button>
      </div>
      {far && (
        <Banner tone="warning">{m.pin_far({ km: Math.round(far.km), area: areaLabel(far.area) })}</Banner>
      )}
      {open && (
        <>
          <Boundary>
            <Suspense fallback={<div className="h-54 rounded-md bg-canvas motion-safe:animate-pulse" />}>
              <PinMap
                pin={pin}
                area={area}
                areaName={area ? areaLabel(area) : ""}
                showBoth={far !== null}
                onPin={place}
              />
            </Suspense>
          </Boundary>
          <TextField
            {...aboutOthers}
            {...field}
            dir="ltr"
            label={m.pin_coordinates()}
            placeholder="25.0805, 55.1403"
            value={typed ?? (pin ? writePin(pin) : "")}
            error={field.error || problem || undefined}
            onChange={type}
          />
        </>
      )}
    </div>
  );
}
