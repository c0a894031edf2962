import { m } from "@hamper/messages";
import { Copy } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { Field } from "./form/fields.tsx";
import { toast } from "./toast.tsx";

type Props = { label: string; value: string; hint?: string };

export function CopyField({ label, value, hint }: Props): ReactNode {
  const text = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      toast.success(m.kit_copied());
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      text.current?.select();
      toast(m.kit_copy_by_hand());
    }
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="flex items-start gap-2 max-sm:flex-col max-sm:items-stretch">
          <textarea
            {...control}
            ref={text}
            readOnly
            dir="ltr"
            value={value}
            onFocus={(event) => event.target.select()}
            className="control field-sizing-content resize-none wrap-anywhere border-line text-left bg-canvas py-2.5 font-mono text-xs md:py-1.75"
          />
          <Button icon={Copy} onClick={copy} aria-describedby={control.id}>
            {m.kit_copy()}
          </Button>
        </div>
      )}
    </Field>
  );
}
