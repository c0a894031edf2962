import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { TechniciansTab } from "./technicians/technicians-tab.tsx";
import { useUsersSearch } from "./users-search.ts";
import { UsersTab } from "./users-tab.tsx";

export function UsersPage(): ReactNode {
  const [{ tab }, change] = useUsersSearch();
  return (
    <Page title={m.users_title()}>
      <Tabs
        label={m.users_title()}
        tabs={[
          { value: "users", label: m.users_users() },
          { value: "technicians", label: m.technicians() },
        ]}
        value={tab ?? "users"}
        onChange={(next) =>
          change({ tab: next === "users" ? undefined : next, q: undefined, show: undefined })
        }
      >
        {tab ? <TechniciansTab /> : <UsersTab />}
      </Tabs>
    </Page>
  );
}
