import { pictureTypes } from "@hamper/domain/partners/picture";
import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "../../../components/button.tsx";

type Props = { busy: boolean; onChoose: (file: File) => void; children: string };

export function UploadButton({ busy, onChoose, children }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} busy={busy} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={pictureTypes.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

/** What makes two uploads the same. */
export function identifyFile({ name, size, lastModified }: File): unknown {
  return [name, size, lastModified];
}
