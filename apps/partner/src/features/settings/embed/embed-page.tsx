import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Page } from "../../../components/page.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";
import { Loaded } from "../../../components/states.tsx";
import { AllowedSitesForm } from "./allowed-sites-form.tsx";
import { SnippetBuilder } from "./snippet-builder.tsx";

export function EmbedPage(): ReactNode {
  return (
    <Page narrow title={m.embed_title()} description={m.embed_about()}>
      <Loaded query={useQuery(settingsQuery)}>
        {(settings) => (
          <>
            <SnippetBuilder settings={settings} />
            <AllowedSitesForm saved={settings.allowedSites} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
