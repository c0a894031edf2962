import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ArrowLeft, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { settingsQuery, storefrontQuery } from "../../../components/settings/queries.ts";
import { Loaded } from "../../../components/states.tsx";
import { Poster } from "./poster.tsx";
import type { PrintKit } from "./print-kit.ts";
import { homeKitQuery } from "./queries.ts";
import { Segments } from "./segments.tsx";
import { Sticker } from "./sticker.tsx";

const names = { poster: m.poster_a4, sheet: m.poster_sheet, label: m.poster_label };

const papers = {
  poster: { Print: Poster, hint: m.poster_a4_hint, page: "size: A4; margin: 10mm", width: "190mm" },
  sheet: { Print: Sheet, hint: m.poster_sheet_hint, page: "size: A4; margin: 6mm", width: "198mm" },
  label: { Print: Label, hint: m.poster_label_hint, page: "size: 100mm 50mm; margin: 0", width: "100mm" },
};

export function PosterPage(): ReactNode {
  const { trial } = useAccount();
  const [kind, setKind] = useState<keyof typeof papers>("poster");
  const [kit, settings, storefront] = [
    useQuery(homeKitQuery),
    useQuery(settingsQuery),
    useQuery(storefrontQuery),
  ];
  const { Print, hint, page, width } = papers[kind];

  const back = (
    <Link to="/settings/home" className="link flex items-center gap-1 self-start">
      <ArrowLeft className="rtl:-scale-x-100" />
      {m.home_editor()}
    </Link>
  );
  return (
    <>
      <style>{`@page { ${page} }`}</style>
      <div className="print:hidden">
        <Page title={m.poster_title()} description={m.poster_about()} breadcrumb={back}>
          {trial && <Banner>{m.qr_needs_public_address()}</Banner>}
          <div className="flex flex-wrap items-center gap-2">
            <Segments
              hideLabel
              name="kind"
              label={m.poster_kind()}
              options={names}
              value={kind}
              onChange={setKind}
            />
            <Button variant="primary" icon={Printer} onClick={() => print()}>
              {m.print()}
            </Button>
          </div>
          <p className="text-muted text-xs">{hint()}</p>
        </Page>
      </div>
      <div className="px-4 pb-6 md:px-6 print:p-0">
        <div className="w-fit max-w-full rounded-sm border bg-[#fff] p-4 text-[#161b26] [print-color-adjust:exact] print:border-0 print:p-0">
          <div className="@container max-w-full" style={{ width }}>
            <Loaded query={kit}>
              {({ url, words }) => (
                <Loaded query={storefront}>
                  {({ logoUrl }) => (
                    <Loaded query={settings}>
                      {(saved) => <Print url={url} words={words} settings={saved} logoUrl={logoUrl} />}
                    </Loaded>
                  )}
                </Loaded>
              )}
            </Loaded>
          </div>
        </div>
      </div>
    </>
  );
}

/** Ten labels of 99 × 57 mm, as they are sold on A4. */
function Sheet(kit: PrintKit): ReactNode {
  return (
    <ul className="grid grid-cols-2">
      {Array.from({ length: 10 }, (_, place) => place).map((place) => (
        <li
          key={place}
          className="h-[28.75cqw] not-print:outline-dashed not-print:outline-1 not-print:outline-line"
        >
          <Sticker {...kit} />
        </li>
      ))}
    </ul>
  );
}

function Label(kit: PrintKit): ReactNode {
  return (
    <div className="h-[49.5cqw]">
      <Sticker {...kit} />
    </div>
  );
}
