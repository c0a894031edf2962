import { type Flow, flows } from "@hamper/domain/catalogue/flow";
import { allowsSameDay } from "@hamper/domain/catalogue/offer";
import type { Service } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { formatPrice } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../../components/badge.tsx";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";
import { Loaded } from "../../../components/states.tsx";
import type { Column } from "../../../components/table/column.ts";
import { DataTable } from "../../../components/table/data-table.tsx";
import { TwoLines } from "../../../components/table/two-lines.tsx";
import { useSort } from "../../../components/table/use-sort.ts";
import { DeleteServiceDialog } from "./delete-service-dialog.tsx";
import { flowLabels } from "./flow-labels.ts";
import { ServiceActions } from "./service-actions.tsx";
import { ServiceDialog } from "./service-dialog.tsx";

export function ServicesPage(): ReactNode {
  const settings = useQuery(settingsQuery);
  const isSorted = useSort(["name", ...flows]) !== undefined;
  const [open, setOpen] = useState<{ service?: Service }>();
  const [deleting, setDeleting] = useState<Service>();

  const columnsFor = (catalogue: Service[]): Column<Service>[] => [
    {
      header: m.service(),
      sort: "name",
      sortValue: (service) => nameIn(service),
      card: "title",
      cell: (service) => <Name {...service} />,
    },
    ...flows.map((flow) => ({
      header: flowLabels[flow](),
      sort: flow,
      sortValue: ({ terms }: Service) => terms[flow].priceFils,
      cell: (service: Service) => <Terms service={service} flow={flow} />,
    })),
    {
      header: m.jobs_actions(),
      hideHeader: true,
      card: "corner",
      align: "end",
      cell: (service) => (
        <ServiceActions
          onDelete={() => setDeleting(service)}
          service={service}
          catalogue={catalogue}
          isSorted={isSorted}
          onEdit={() => setOpen({ service })}
        />
      ),
    },
  ];
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setOpen({})}>
      {m.settings_service_add()}
    </Button>
  );
  return (
    <Page narrow title={m.services()} description={m.settings_services_about()} actions={add}>
      <Loaded query={settings}>
        {({ services }) => (
          <DataTable
            label={m.services()}
            columns={columnsFor(services)}
            rows={services}
            rowLabel={({ name }) => name}
            empty={null}
          />
        )}
      </Loaded>
      {open && (
        <ServiceDialog
          service={settings.data?.services.find(({ id }) => id === open.service?.id) ?? open.service}
          onClose={() => setOpen(undefined)}
        />
      )}
      {deleting && <DeleteServiceDialog service={deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  );
}

function Name(service: Service): ReactNode {
  const name = nameIn(service);
  return (
    <div className="wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2">
        <bdi className="font-medium">{name}</bdi>
        {service.hidden && <Badge>{m.settings_service_hidden()}</Badge>}
      </div>
      <bdi className="font-normal text-muted text-xs">
        {name === service.name ? service.nameAr : service.name}
      </bdi>
    </div>
  );
}

function Terms({ service, flow }: { service: Service; flow: Flow }): ReactNode {
  const { terms, byWeight } = service;
  const isSameDay = useQuery(settingsQuery).data?.sameDay && allowsSameDay(service, flow);
  const soonest = isSameDay ? m.same_day() : m.settings_service_next_day();
  const price = formatPrice(terms[flow].priceFils);
  const days = terms[flow].turnaroundDays;
  return (
    <TwoLines
      first={
        byWeight
          ? m.settings_service_for_weight({ price, kg: byWeight.includedKg })
          : m.settings_service_per_item({ price })
      }
      second={days > 1 ? m.turnaround_tag({ days }) : soonest}
    />
  );
}
