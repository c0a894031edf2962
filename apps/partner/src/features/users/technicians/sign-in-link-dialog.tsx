import { whatsappLink } from "@hamper/domain/customers/whatsapp-link";
import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { Technician } from "@hamper/domain/people/technician";
import { withQuery } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { QrCode } from "@hamper/ui/qr-code";
import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { LinkField } from "../link-field.tsx";

type Props = { technician: Technician; link: IssuedLink; onClose: () => void };

export function SignInLinkDialog({ technician: { name, phone }, link, onClose }: Props): ReactNode {
  const { trial, partner } = useAccount();
  const text = m.technicians_link_message({ businessName: partner.name, url: link.url });
  return (
    <Dialog
      title={m.technicians_link_title({ name })}
      description={m.technicians_link_hint()}
      onClose={onClose}
    >
      <div className="self-center">
        <QrCode value={link.url} label={m.technicians_link_qr({ name })} size={208} />
      </div>
      {trial && <Banner>{m.qr_needs_public_address()}</Banner>}
      <LinkField link={link} />
      <DialogActions closeLabel={m.done()}>
        <Button asChild icon={MessageCircle}>
          <a href={withQuery(whatsappLink(phone), { text })} target="_blank" rel="noreferrer">
            {m.technicians_link_whatsapp()}
          </a>
        </Button>
      </DialogActions>
    </Dialog>
  );
}
