// Files as the browser shows them.

export interface Picture {
  src: string;
  size: [width: number, height: number];
  /** It has a path on it already. */
  isDrawn?: boolean;
}

/** An SVG is enlarged to this many pixels, so that its thin lines stay whole. */
const LEAST_SIDE = 1200;

function load(src: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src });
  return new Promise((settle) =>
    Object.assign(image, { onload: () => settle(image), onerror: () => settle(undefined) }),
  );
}

/** With its type left off, so that the address of an SVG is never a page that could run its scripts. */
export async function toPicture(bytes: BlobPart): Promise<Picture | undefined> {
  const src = URL.createObjectURL(new Blob([bytes]));
  const image = await load(src);
  if (image) return { src, size: [image.naturalWidth, image.naturalHeight] };
  URL.revokeObjectURL(src);
}

/** A PNG of the file, if it is an SVG. A data address has no origin, so the SVG never gets this site's. */
export async function svgToPng(file: File): Promise<File | undefined> {
  const image = await load(`data:image/svg+xml,${encodeURIComponent(await file.text())}`);
  if (!image?.width || !image.height) return undefined;
  const scale = Math.ceil(LEAST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [scale * image.width, scale * image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((settle) => canvas.toBlob(settle));
  return png ? new File([png], file.name) : undefined;
}
