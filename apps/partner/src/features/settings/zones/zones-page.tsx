import { maxZones, type ZoneWithAreas } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Map as MapIcon, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { areasQuery } from "../../../components/areas-query.ts";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import { zonesQuery } from "../../../components/zones-query.ts";
import { Clashes } from "../clashes.tsx";
import { ElsewhereForm } from "./elsewhere-form.tsx";
import { ZoneDialog } from "./zone-dialog.tsx";
import { ZoneRow } from "./zone-row.tsx";

export function ZonesPage(): ReactNode {
  const [zones, areas] = [useQuery(zonesQuery), useQuery(areasQuery)];
  const [open, setOpen] = useState<{ zone?: ZoneWithAreas }>();
  const hasRoom = zones.data !== undefined && zones.data.length < maxZones;

  const add = (
    <Button icon={Plus} disabled={!hasRoom} onClick={() => setOpen({})}>
      {m.zones_add()}
    </Button>
  );
  return (
    <Page narrow title={m.zones_title()} description={m.zones_about()} actions={add}>
      <Loaded query={zones}>
        {(saved) => (
          <Loaded query={areas}>
            {(listed) => (
              <>
                {saved.length === 0 ? (
                  <div className="card">
                    <EmptyState icon={MapIcon} title={m.zones_none()} description={m.zones_none_hint()} />
                  </div>
                ) : (
                  <ul className="card">
                    {saved.map((zone) => (
                      <ZoneRow
                        key={zone.id}
                        zone={zone}
                        zones={saved}
                        areas={listed}
                        onEdit={() => setOpen({ zone })}
                      />
                    ))}
                  </ul>
                )}
                <div className="card empty:hidden">
                  <Clashes cause="zones" />
                </div>
                <ElsewhereForm zones={saved} areas={listed} />
                {open && (
                  <ZoneDialog
                    zone={saved.find(({ id }) => id === open.zone?.id) ?? open.zone}
                    zones={saved}
                    areas={listed}
                    onClose={() => setOpen(undefined)}
                  />
                )}
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
