import { type Area, AreaSwitches } from "@hamper/domain/areas/area";
import { emirates } from "@hamper/domain/areas/emirates";
import { searchAreas } from "@hamper/domain/areas/search-areas";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { MapPin, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { areasQuery } from "../../../components/areas-query.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { SearchBox } from "../../../components/search-box.tsx";
import { SettingsForm } from "../../../components/settings/settings-form.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import { AreaDialog } from "./area-dialog.tsx";
import { EmirateAreas } from "./emirate-areas.tsx";
import { keepAreas } from "./queries.ts";

export function AreasPage(): ReactNode {
  const areas = useQuery(areasQuery);
  const [search, setSearch] = useState<string>();
  const [open, setOpen] = useState<{ area?: Area }>();
  const found = searchAreas(areas.data ?? [], search ?? "");

  const add = (
    <Button icon={Plus} onClick={() => setOpen({})}>
      {m.settings_area_add()}
    </Button>
  );
  return (
    <Page narrow title={m.settings_areas()} description={m.settings_areas_about()} actions={add}>
      <SearchBox placeholder={m.settings_areas_search()} value={search} onSearch={setSearch} />
      <Loaded query={areas}>
        {(saved) => (
          <SettingsForm
            saved={Object.fromEntries(saved.map(({ id, served }) => [id, served]))}
            schema={AreaSwitches}
            onSave={(served, key) => api("PATCH /api/areas", { body: { served }, key }).then(keepAreas)}
          >
            {(fields) => (
              <>
                <div className="p-3">
                  <Coverage served={Object.values(fields.values)} />
                </div>
                {emirates.map((emirate) => (
                  <EmirateAreas
                    key={emirate}
                    emirate={emirate}
                    areas={found.filter((area) => area.emirate === emirate)}
                    searching={Boolean(search)}
                    fields={fields}
                    onEdit={(area) => setOpen({ area })}
                  />
                ))}
                {found.length === 0 && (
                  <EmptyState
                    icon={MapPin}
                    title={m.settings_areas_no_match()}
                    description={m.settings_areas_no_match_hint()}
                  />
                )}
              </>
            )}
          </SettingsForm>
        )}
      </Loaded>
      {open && (
        <AreaDialog
          area={areas.data?.find(({ id }) => id === open.area?.id) ?? open.area}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Page>
  );
}

function Coverage({ served }: { served: boolean[] }): ReactNode {
  if (!served.includes(true)) return <Banner tone="warning">{m.settings_areas_none()}</Banner>;
  return <Banner>{served.includes(false) ? m.settings_areas_narrowed() : m.settings_areas_all()}</Banner>;
}
