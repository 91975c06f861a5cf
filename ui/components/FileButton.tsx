import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  accept: string;
  multiple?: boolean;
  /** Hears at least one file. */
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ onFiles, children, ...kinds }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="file" /> {children}
      </button>
      <input
        type="file"
        hidden
        {...kinds}
        ref={picker}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles(Array.from(input.files));
          input.value = "";
        }}
      />
    </>
  );
}
