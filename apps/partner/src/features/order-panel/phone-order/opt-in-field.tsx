import { choosesWhatsapp } from "@hamper/domain/messages/channels";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";

type Props = { value: boolean; onChange: (optedIn: boolean) => void };

/** Asked only at a laundry that sends something by WhatsApp. */
export function OptInField({ value, onChange }: Props): ReactNode {
  const settings = useQuery(settingsQuery).data;
  if (!settings || !choosesWhatsapp(settings.messageChannels)) return null;
  return (
    <Checkbox
      label={m.msg_opt_in_office({ laundry: settings.name })}
      checked={value}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
