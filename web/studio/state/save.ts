/** Hands bytes to the browser as a download. */
export function save({ name, bytes }: { name: string; bytes: Uint8Array<ArrayBuffer> }): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
