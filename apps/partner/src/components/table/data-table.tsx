import type { ReactNode } from "react";
import { useIsMobile } from "../use-is-mobile.ts";
import { CardList } from "./card-list.tsx";
import { Pager, type Paging } from "./pager.tsx";
import type { TableProps } from "./table-props.ts";
import { WideTable } from "./wide-table.tsx";

type Props<Row> = TableProps<Row> & { empty: ReactNode; paging?: Paging };

/** A table, which becomes cards under 768px. */
export function DataTable<Row extends { id: string }>({ empty, paging, ...table }: Props<Row>): ReactNode {
  const Layout = useIsMobile() ? CardList : WideTable;
  return (
    <div className="flex flex-col gap-3">
      {table.rows.length > 0 ? <Layout {...table} /> : <div className="card">{empty}</div>}
      {paging && <Pager {...paging} shown={table.rows.length} />}
    </div>
  );
}
