import type { NamedChannel } from "@hamper/domain/channels/channel";
import { urlOf } from "@hamper/domain/routes/url-of";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { DateRange } from "../../../components/date-range.tsx";
import { SelectField } from "../../../components/form/fields.tsx";
import { Loaded } from "../../../components/states.tsx";
import { DownloadCsv } from "../download-csv.tsx";
import type { ReportSearch } from "../report-search.ts";
import { StatementCard } from "./statement-card.tsx";
import { StatementOrders } from "./statement-orders.tsx";

type Props = {
  channels: NamedChannel[];
  period: Period;
  search: ReportSearch;
  onChange: (changes: ReportSearch) => void;
};

export function ChannelsReport({ channels, period, search, onChange }: Props): ReactNode {
  const channelId = channels.find(({ id }) => id === search.channel)?.id;
  const query = { ...period, channelId };
  const statements = useQuery({
    queryKey: ["books", "channel-statements", query],
    queryFn: () => api("GET /api/channel-statements", { query }),
  });
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <DateRange {...period} onSearch={onChange} />
        {channels.length > 1 && (
          <SelectField
            hideLabel
            label={m.channel_method()}
            className="min-w-0 flex-1 md:w-48 md:flex-none"
            value={channelId ?? ""}
            onChange={(value) => onChange({ channel: value || undefined })}
            options={[
              { value: "", label: m.channel_report_all() },
              ...channels.map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        )}
        <div className="md:ms-auto">
          <DownloadCsv url={urlOf("GET /api/reports/channels.csv", { query })} />
        </div>
      </div>
      <Loaded query={statements}>
        {(all) => (
          <div className="grid items-start gap-4 lg:grid-cols-2">
            {all.map((statement) => (
              <StatementCard key={statement.channel.id} statement={statement} />
            ))}
          </div>
        )}
      </Loaded>
      <StatementOrders filter={query} page={search.page} namesChannel={channels.length > 1 && !channelId} />
    </>
  );
}
