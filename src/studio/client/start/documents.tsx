import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { Failures } from "../parts/failures.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Icon } from "../parts/icon.tsx";
import { useAction } from "../parts/loading.ts";
import { Progress } from "../shell/header.tsx";
import { addFiles, progress, refusals, report } from "./adding.ts";
import { pickedFiles } from "./files.ts";

/** Takes in files, folders and addresses. */
export function Documents(): VNode {
  const [addresses, setAddresses] = useState("");
  const [busy, run] = useAction();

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
      <fieldset class="drop" aria-label="Files">
        <Icon name="upload" />
        <p>
          {progress.value ? (
            <Progress {...progress.value} />
          ) : (
            "Drop pages of one site, PDFs of papers, or a folder of them"
          )}
        </p>
        <div class="row">
          <FileButton label="Choose files" onPick={(files) => addFiles(pickedFiles(files))} />
          <FileButton label="Choose a folder" folder onPick={(files) => addFiles(pickedFiles(files))} />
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
      <Failures failures={refusals.value} />
    </>
  );
}
