import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { QrCode } from "@hamper/ui/qr-code";
import { MessageCircle, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { type PrintKit, scannedUrl } from "./print-kit.ts";

/** An A4 page. Every size is a share of its width, so that a phone shows the same poster, smaller. */
export function Poster({ url, words, settings, logoUrl }: PrintKit): ReactNode {
  const { name, helpPhone, whatsappPhone } = settings;
  const [english, arabic] = [
    settings.headline || words.en.headline,
    settings.headlineAr || words.ar.headline,
  ];
  const isLong = Math.max(english.length, arabic.length) > 52;
  return (
    <div className="flex aspect-190/276 flex-col gap-[3.5cqw] text-center">
      <div className="flex min-h-[12cqw] items-center justify-center gap-[3cqw]">
        {logoUrl && <img src={logoUrl} alt="" className="h-[12cqw] max-w-[36cqw] object-contain" />}
        <bdi className="wrap-anywhere line-clamp-2 font-bold text-[5cqw] leading-tight">{name}</bdi>
      </div>
      <div className="flex min-h-0 flex-1 flex-col items-center justify-evenly rounded-[5cqw] bg-brand px-[6cqw] text-on-brand">
        <div
          className={`wrap-anywhere grid gap-[2cqw] text-balance font-bold ${isLong ? "text-[4.6cqw]" : "text-[6.4cqw]"}`}
        >
          <p lang="en" dir="auto" className="leading-[1.12] tracking-tight">
            {english}
          </p>
          <p lang="ar" dir="auto" className="leading-[1.35]">
            {arabic}
          </p>
        </div>
        <div className="w-[48cqw] shrink-0 overflow-hidden rounded-[3.5cqw] *:size-full">
          <QrCode value={scannedUrl(url, "poster")} label={m.poster_code()} />
        </div>
        <div className="font-semibold text-[4.2cqw] leading-snug">
          <p lang="en">{words.en.scan}</p>
          <p lang="ar">{words.ar.scan}</p>
        </div>
      </div>
      <div
        dir="ltr"
        className="flex flex-wrap justify-center gap-x-[6cqw] font-semibold text-[3.4cqw] leading-normal *:flex *:items-center *:gap-[1.2cqw] [&_svg]:size-[3.6cqw]"
      >
        {helpPhone && (
          <p>
            <Phone />
            {helpPhone}
          </p>
        )}
        {whatsappPhone && (
          <p>
            <MessageCircle />
            <PhoneNumber e164={whatsappPhone} />
          </p>
        )}
        <p className="wrap-anywhere basis-full justify-center font-normal text-[2.8cqw]">
          {url.replace(/^https?:\/\/|\/$/g, "")}
        </p>
      </div>
    </div>
  );
}
