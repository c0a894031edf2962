import { m } from "@hamper/messages";
import { QrCode } from "@hamper/ui/qr-code";
import type { ReactNode } from "react";
import { type PrintKit, scannedUrl } from "./print-kit.ts";

/** As wide as its container. The padding allows for a printer that is a little out of line. */
export function Sticker({ url, words, settings, logoUrl }: PrintKit): ReactNode {
  const isLong = settings.name.length > 26;
  return (
    <div className="@container size-full">
      <div dir="ltr" className="flex h-full items-center gap-[4cqw] p-[5cqw]">
        <div className="w-[41cqw] shrink-0 rounded-[3cqw] bg-brand p-[1.6cqw] *:size-full *:rounded-[1.6cqw]">
          <QrCode value={scannedUrl(url, "sticker")} label={m.poster_code()} />
        </div>
        <div className="grid min-w-0 flex-1 justify-items-center gap-[1.2cqw] text-center text-[3.5cqw] leading-tight">
          {logoUrl && <img src={logoUrl} alt="" className="h-[9cqw] max-w-full object-contain" />}
          <bdi
            className={`wrap-anywhere line-clamp-3 font-bold ${isLong ? "text-[3.5cqw]" : "text-[4.8cqw]"}`}
          >
            {settings.name}
          </bdi>
          <p lang="en">{words.en.scan}</p>
          <p lang="ar">{words.ar.scan}</p>
          <p className="font-semibold">{settings.helpPhone}</p>
        </div>
      </div>
    </div>
  );
}
