import { useNavigate } from "@tanstack/react-router";

export type SearchChange<Search> = {
  /** Narrows a list, from its first page, without adding to the browser's history. */
  filter: (changes: Search) => void;
  /** Turns a page or opens something, so that Back undoes it. */
  go: (changes: Search) => void;
};

/** Changes the parameters in the current screen's address. */
export function useSearchChange<Search extends object>(): SearchChange<Search> {
  const navigate = useNavigate();
  return {
    filter: (changes) =>
      navigate({
        to: ".",
        search: (old) => ({ ...old, page: undefined, ...changes }),
        replace: true,
        resetScroll: false,
      }),
    go: (changes) =>
      navigate({ to: ".", search: (old) => ({ ...old, ...changes }), resetScroll: "page" in changes }),
  };
}
