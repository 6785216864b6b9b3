import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Outcome, Work } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { Failures } from "../parts/failures.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Icon } from "../parts/icon.tsx";
import { useAction } from "../parts/loading.ts";
import { Progress } from "../shell/header.tsx";
import { announce } from "../shell/notices.tsx";
import { counted } from "../wording.ts";
import { droppedFiles, type NamedFile, pickedFiles, upload } from "./files.ts";

/** Takes in files, folders and addresses. */
export function Documents(): VNode {
  const [isOver, setOver] = useState(false);
  const [progress, setProgress] = useState<Work>();
  const [failures, setFailures] = useState<readonly string[]>([]);
  const [addresses, setAddresses] = useState("");
  const [busy, run] = useAction();

  function report({ succeeded, failures }: Outcome): void {
    setFailures(succeeded + failures.length > 0 ? failures : ["There is no page or PDF in that folder."]);
    announce(`Added ${counted(succeeded, "document")}.`);
  }

  function add(coming: NamedFile[] | Promise<NamedFile[]>): void {
    run(async () => {
      const files = await coming;
      const show = (done: number): void => setProgress({ what: "Adding", done, total: files.length });
      show(0);
      report(await upload(files, show));
      setProgress(undefined);
    });
  }

  function fetchAll(event: Event): void {
    event.preventDefault();
    run(async () => {
      const outcome = await call("fetch", { urls: addresses.trim().split(/\s+/) });
      report(outcome);
      if (outcome.failures.length === 0) setAddresses("");
    });
  }

  return (
    <>
      <fieldset
        class={isOver ? "drop over" : "drop"}
        aria-label="Files"
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          add(droppedFiles(event.dataTransfer!));
        }}
      >
        <Icon name="upload" />
        <p>{progress ? <Progress {...progress} /> : "Drop pages of one site, PDFs of papers, or a folder of them"}</p>
        <div class="row">
          <FileButton label="Choose files" onPick={(files) => add(pickedFiles(files))} />
          <FileButton label="Choose a folder" folder onPick={(files) => add(pickedFiles(files))} />
        </div>
      </fieldset>
      <form class="row bottom" onSubmit={fetchAll}>
        <label class="field grow">
          Or name pages, PDFs or a sitemap on the web
          <input
            type="text"
            placeholder="https://example.org/sitemap.xml"
            value={addresses}
            onInput={(event) => setAddresses(event.currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={busy || !addresses.trim()}>
          Fetch
        </button>
      </form>
      <Failures failures={failures} />
    </>
  );
}
