import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { post } from "../api.ts";

export function PagePicture({ paper, page }: { paper: string; page: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const loading = new AbortController();
    draw(canvas.current!, { paper, page }, loading.signal).catch(() => {});
    return () => loading.abort();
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
