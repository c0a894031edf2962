import "./price-grid.css";
import type { DrawingName } from "@hamper/domain/billing/drawing-of";
import type { PriceTable } from "@hamper/domain/billing/price-tables";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Drawing } from "../../components/drawing.tsx";

/** With more services than this, each garment lists its own, as it does on a phone. */
const mostColumns = 6;

type Props = { table: PriceTable; busy?: boolean; onMore: () => void };

export function PriceGrid({ table: { services, rows, count }, busy, onMore }: Props): ReactNode {
  return (
    <div className="price-grid">
      <table data-columns={services.length > mostColumns ? "many" : services.length}>
        <thead>
          <tr>
            <th>{m.home_garment()}</th>
            {services.map((service, column) => (
              <th key={column}>{service}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, drawing, prices }, place) => (
            <tr key={place}>
              <th scope="row">
                <Drawing name={drawing as DrawingName} />
                <bdi>{name}</bdi>
              </th>
              {prices.map((price, column) => (
                <td key={column} data-service={price ? services[column] : undefined}>
                  {price}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {count > rows.length && (
        <Button busy={busy} onClick={onMore}>
          {m.show_more()}
        </Button>
      )}
    </div>
  );
}
