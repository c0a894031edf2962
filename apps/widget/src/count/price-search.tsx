import "../components/text-field.css";
import { m } from "@hamper/messages";
import { Search } from "lucide-react";
import type { ReactNode } from "react";

export function PriceSearch({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <div className="field-box">
      <Search />
      <input
        type="search"
        aria-label={m.count_search()}
        placeholder={m.count_search()}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
