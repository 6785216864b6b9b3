import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failures } from "../parts/failures.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Progress } from "../shell/header.tsx";
import { addFiles, fetchAll, fetching, progress, refusals } from "./adding.ts";
import { pickedFiles } from "./files.ts";

/** Takes in files, folders and addresses. */
export function Documents(): VNode {
  const [addresses, setAddresses] = useState("");

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await fetchAll(addresses.trim().split(/\s+/))) setAddresses("");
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
      <form class="row bottom" onSubmit={submit}>
        <label class="field grow">
          Or name pages, PDFs or a sitemap on the web
          <input
            type="text"
            placeholder="https://example.org/sitemap.xml"
            value={addresses}
            onInput={(event) => setAddresses(event.currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={fetching.value !== undefined || !addresses.trim()}>
          Fetch
        </button>
        {fetching.value && (
          <button type="button" onClick={() => fetching.value?.abort()}>
            Stop
          </button>
        )}
      </form>
      <Failures failures={refusals.value} />
    </>
  );
}
