import type { HomeKit } from "@hamper/domain/partners/home-kit";
import type { Settings } from "@hamper/domain/partners/settings";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ExternalLink, QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { settingsQuery, storefrontQuery } from "../../../components/settings/queries.ts";
import { Loaded } from "../../../components/states.tsx";
import { HomeFields } from "./home-fields.tsx";
import { LivePreview } from "./live-preview.tsx";
import { previewOf } from "./preview-of.ts";
import { homeKitQuery } from "./queries.ts";

export function HomeEditorPage(): ReactNode {
  const query = useQuery(homeKitQuery);
  const actions = (
    <>
      <Button asChild icon={QrCode}>
        <Link to="/settings/home/poster">{m.poster_title()}</Link>
      </Button>
      <Button asChild icon={ExternalLink}>
        <a href={query.data?.url} target="_blank" rel="noreferrer">
          {m.home_view()}
        </a>
      </Button>
    </>
  );
  return (
    <div data-wide>
      <Page title={m.home_editor()} description={m.home_editor_about()} actions={actions}>
        <Loaded query={query}>
          {(kit) => (
            <PartnerSettingsForm beside={({ values }) => <Preview values={values} kit={kit} />}>
              {(fields) => <HomeFields {...fields} kit={kit} />}
            </PartnerSettingsForm>
          )}
        </Loaded>
      </Page>
    </div>
  );
}

function Preview({ values, kit: { rating } }: { values: Settings; kit: HomeKit }): ReactNode {
  const saved = useQuery(settingsQuery).data ?? values;
  return (
    <Loaded query={useQuery(storefrontQuery)}>
      {({ logoUrl }) => <LivePreview preview={previewOf(values, { saved, logoUrl, rating })} />}
    </Loaded>
  );
}
