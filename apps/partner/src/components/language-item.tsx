import { otherLanguage } from "@hamper/ui/other-language";
import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { MenuItem } from "./menu.tsx";

export function LanguageItem(): ReactNode {
  const { lang, name, href } = otherLanguage();
  return (
    <MenuItem icon={Languages} asChild>
      <a href={href} lang={lang}>
        {name}
      </a>
    </MenuItem>
  );
}
