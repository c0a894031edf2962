import { formatList, joinTyped } from "@hamper/domain/language/format-list";
import { formatAed } from "@hamper/domain/money/fils";
import type { DataSubject } from "@hamper/domain/privacy/data-subject";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { Download, Eraser } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Fact, Facts, Section } from "../../../components/section.tsx";
import { toast } from "../../../components/toast.tsx";

export function SubjectCard({
  subject,
  onErased,
}: {
  subject: DataSubject;
  onErased: () => void;
}): ReactNode {
  const { id, phone, names, orders, unfinished, owedFils } = subject;
  const [confirming, setConfirming] = useState(false);

  async function erase(key: string): Promise<void> {
    await api("POST /api/privacy/:id/erase", { params: { id }, key });
    toast(m.privacy_erased());
    onErased();
  }

  const download = (
    <Button asChild icon={Download}>
      <a href={urlOf("GET /api/privacy/:id/export.json", { params: { id } })} download>
        {m.privacy_download()}
      </a>
    </Button>
  );
  const eraser = (
    <Button
      variant="danger"
      icon={Eraser}
      disabled={unfinished.length > 0}
      onClick={() => setConfirming(true)}
    >
      {m.privacy_erase()}
    </Button>
  );
  return (
    <div className="card">
      <Section title={m.customer()}>
        <Facts>
          <Fact label={m.panel_name()}>{names.length > 0 && <bdi>{joinTyped(names)}</bdi>}</Fact>
          <Fact label={m.panel_phone()}>
            <PhoneNumber e164={phone} />
          </Fact>
          <Fact label={m.privacy_orders()}>{String(orders)}</Fact>
        </Facts>
      </Section>
      <Section title={m.privacy_export_title()} actions={download}>
        <p className="text-muted">{m.privacy_export_hint()}</p>
      </Section>
      <Section title={m.privacy_erase_title()} actions={eraser}>
        <p className="text-muted">{m.privacy_erase_hint()}</p>
        {unfinished.length > 0 && (
          <Banner tone="warning">{m.privacy_unfinished({ references: formatList(unfinished) })}</Banner>
        )}
      </Section>
      {confirming && (
        <ConfirmDialog
          danger
          title={m.privacy_confirm({ name: names[0] ?? phone })}
          description={m.privacy_confirm_effect()}
          confirmLabel={m.privacy_erase()}
          onConfirm={(_, key) => erase(key)}
          onClose={() => setConfirming(false)}
        >
          <Facts>
            <Fact label={m.privacy_goes()}>{m.privacy_goes_what()}</Fact>
            <Fact label={m.privacy_stays()}>{m.privacy_stays_what()}</Fact>
          </Facts>
          {owedFils > 0 && <Banner tone="warning">{m.privacy_owed({ amount: formatAed(owedFils) })}</Banner>}
        </ConfirmDialog>
      )}
    </div>
  );
}
