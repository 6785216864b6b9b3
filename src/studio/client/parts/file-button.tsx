import type { VNode } from "preact";

interface FileButtonProps {
  readonly label: string;
  readonly folder?: boolean;
  onPick(files: FileList | null): void;
}

export function FileButton({ label, folder, onPick }: FileButtonProps): VNode {
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        {...{ webkitdirectory: folder }}
        onChange={({ currentTarget }) => {
          onPick(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
