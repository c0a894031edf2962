import type { Area } from "@hamper/domain/areas/area";
import { nameIn } from "@hamper/domain/language/name-in";
import { describeAreas } from "@hamper/domain/zones/describe-areas";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import type { ZoneWithAreas } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import { toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { saveZones } from "./save-zones.ts";
import { ClosedDaysWarning, Told } from "./told.tsx";

type Props = { zone: ZoneWithAreas; zones: ZoneWithAreas[]; areas: Area[]; onEdit: () => void };

export function ZoneRow({ zone, zones, areas, onEdit }: Props): ReactNode {
  const name = nameIn(zone);
  const own = areas.filter(({ id }) => zone.areaIds.includes(id));
  const removal = useWrite({
    send: (before: ZoneWithAreas[], key) =>
      saveZones(
        { before, after: before.filter(({ id }) => id !== zone.id), done: m.zones_removed({ name }) },
        key,
      ),
    onError: (error) => toastFailure(error),
  });

  return (
    <li className="grid gap-2 border-t p-4 first:border-t-0 md:px-5">
      <div className="flex items-start gap-1">
        <div className="wrap-anywhere min-w-0 flex-1">
          <h2 className="font-semibold">
            <bdi>{name}</bdi>
          </h2>
          <p className={own.length > 0 ? "text-muted" : "text-warning"}>
            {own.length > 0 ? describeAreas(own, areas) : m.zones_no_areas()}
          </p>
        </div>
        <IconButton icon={Pencil} label={m.settings_edit_named({ name })} onClick={onEdit} />
        <IconButton
          icon={Trash2}
          label={m.zones_remove({ name })}
          busy={removal.isPending}
          onClick={() => removal.mutate(zones)}
        />
      </div>
      <Told>{describeRates(zone)}</Told>
      <ClosedDaysWarning weekdays={zone.weekdays} />
    </li>
  );
}
