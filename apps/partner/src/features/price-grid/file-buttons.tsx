import type { Service } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { servicesAcross } from "@hamper/domain/price-grid/price-columns";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { Download, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { ImportDialog } from "../../components/importing/import-dialog.tsx";
import { savePriceList } from "../../components/settings/queries.ts";
import { offerUndo } from "../../components/undo.tsx";
import { usePricesSearch } from "./prices-search.ts";

export function FileButtons({ services }: { services: Service[] }): ReactNode {
  const [{ open }, change] = usePricesSearch();
  const across = servicesAcross(services);
  const priced = (aed: number): (number | string)[] => across.map((_, place) => (place === 0 ? aed : ""));
  const rows = [
    [
      m.grid_garment(),
      ...across.map((one) => nameIn(one)),
      m.grid_unit(),
      m.grid_name_ar(),
      m.grid_category(),
    ],
    ["Shirt", ...priced(10), m.unit_piece(), "قميص", "Everyday clothes"],
    ["Carpet", ...priced(25), m.unit_m2(), "سجاد", "Home"],
  ];
  return (
    <>
      <Button icon={Upload} onClick={() => change({ open: "import" })}>
        {m.grid_import()}
      </Button>
      <Button asChild icon={Download}>
        <a href={urlOf("GET /api/price-list/export")} download>
          {m.grid_export()}
        </a>
      </Button>
      {open === "import" && (
        <ImportDialog
          title={m.grid_import_title()}
          description={m.grid_import_about()}
          template={{ fileName: "prices.csv", rows }}
          send={(request) => api("POST /api/price-list/import", request)}
          topics={["price-list"]}
          onImported={({ undo }) => {
            if (undo)
              offerUndo(m.grid_imported(), (key) => savePriceList(undo.priceList, undo.was.priceList, key), {
                subject: "price-list",
              });
          }}
          onClose={() => change({ open: undefined })}
        />
      )}
    </>
  );
}
