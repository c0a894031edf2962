import "../../components/text-field.css";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

type Props = { label: string; example: string; onType: (text: string) => void };

/** The browser owns the text, so whatever was typed before the script arrived is kept, and searched for. */
export function SearchBox({ label, example, onType }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => onType(input.current?.value.trim() ?? ""), [onType]);
  return (
    <label className="home-search">
      {label}
      <span className="field-box">
        <Search />
        <input
          ref={input}
          type="search"
          placeholder={example}
          maxLength={100}
          onInput={({ currentTarget }) => onType(currentTarget.value.trim())}
        />
      </span>
    </label>
  );
}
