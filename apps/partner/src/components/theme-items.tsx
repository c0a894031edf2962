import { m } from "@hamper/messages";
import { Monitor, Moon, Sun } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useState } from "react";
import { chooseTheme, chosenTheme, type ThemeChoice, themeChoices } from "./theme.ts";

const looks = {
  light: { Icon: Sun, label: m.theme_light },
  dark: { Icon: Moon, label: m.theme_dark },
  system: { Icon: Monitor, label: m.theme_system },
};

/** The choice of theme, inside a menu. The menu stays open, so that the themes can be compared. */
export function ThemeItems(): ReactNode {
  const [chosen, setChosen] = useState(chosenTheme);

  function choose(event: Event, choice: ThemeChoice): void {
    event.preventDefault();
    chooseTheme(choice);
    setChosen(choice);
  }

  return (
    <DropdownMenu.RadioGroup value={chosen} aria-label={m.theme_title()} className="grid grid-cols-3 gap-1">
      {themeChoices.map((choice) => {
        const { Icon, label } = looks[choice];
        return (
          <DropdownMenu.RadioItem
            key={choice}
            value={choice}
            onSelect={(event) => choose(event, choice)}
            className="grid cursor-pointer select-none justify-items-center gap-1 rounded-sm border border-transparent p-1.5 text-muted text-xs -outline-offset-2 hover:outline-none aria-checked:border-brand-text aria-checked:text-brand-text data-highlighted:bg-sunken"
          >
            <Icon />
            {label()}
          </DropdownMenu.RadioItem>
        );
      })}
    </DropdownMenu.RadioGroup>
  );
}
