import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { post } from "../api.ts";

/** A page of a PDF, drawn when it comes near and dropped when it is far again. */
export function PagePicture({ paper, page }: { paper: string; page: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    let loading: AbortController | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        loading?.abort();
        loading = new AbortController();
        if (entries.at(-1)!.isIntersecting) draw(element, { paper, page }, loading.signal).catch(() => {});
        else element.height = 1;
      },
      { root: element.closest(".sheets"), rootMargin: "100% 0px" },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      loading?.abort();
    };
  }, [paper, page]);
  return <canvas ref={canvas} role="img" aria-label={`Page ${page}`} />;
}

async function draw(canvas: HTMLCanvasElement, request: object, signal: AbortSignal): Promise<void> {
  const response = await post("picture", request, signal);
  const image = new ImageData(
    new Uint8ClampedArray(await response.arrayBuffer()),
    Number(response.headers.get("Ontomark-Width")),
  );
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
}
