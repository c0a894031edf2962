import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { Technician } from "@hamper/domain/people/technician";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Plus, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { SelectField } from "../../../components/form/fields.tsx";
import { SearchBox } from "../../../components/search-box.tsx";
import { Loaded } from "../../../components/states.tsx";
import { techniciansQuery } from "../../../components/technicians-query.ts";
import { toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { renewLink } from "../queries.ts";
import { useUsersSearch } from "../users-search.ts";
import { ImportTechnicians } from "./import-technicians.tsx";
import { SignInLinkDialog } from "./sign-in-link-dialog.tsx";
import { TechnicianDialog } from "./technician-dialog.tsx";
import { TechnicianTable } from "./technician-table.tsx";

export function TechniciansTab(): ReactNode {
  const [{ q, show }, change] = useUsersSearch();
  const technicians = useQuery(techniciansQuery);
  const [dialog, setDialog] = useState<"add" | "import">();
  const close = (): void => setDialog(undefined);
  const link = useWrite<IssuedLink, Technician>({
    send: ({ id }, key) => renewLink("technicians", id, key),
    onError: toastFailure,
  });

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <SearchBox placeholder={m.users_search()} value={q} onSearch={(q) => change({ q })} />
        <SelectField
          hideLabel
          label={m.jobs_status()}
          className="me-auto w-28"
          value={show ?? "active"}
          onChange={(value) => change({ show: value === "inactive" ? "inactive" : undefined })}
          options={[
            { value: "active", label: m.users_active() },
            { value: "inactive", label: m.users_inactive() },
          ]}
        />
        <Button icon={Upload} onClick={() => setDialog("import")}>
          {m.technicians_import()}
        </Button>
        <Button variant="primary" icon={Plus} onClick={() => setDialog("add")}>
          {m.technicians_add()}
        </Button>
      </div>
      <Loaded query={technicians}>{(all) => <TechnicianTable all={all} onLink={link.mutate} />}</Loaded>
      {dialog === "add" && <TechnicianDialog onAdded={link.mutate} onClose={close} />}
      {dialog === "import" && <ImportTechnicians onClose={close} />}
      {link.isSuccess && (
        <SignInLinkDialog technician={link.variables} link={link.data} onClose={link.reset} />
      )}
    </>
  );
}
