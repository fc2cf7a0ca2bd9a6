// The built-in pictures and outlines, from the library's own files. Only a picker fetches this.
const FILES = import.meta.glob<string>(["../../../crates/hedgerow-formats/pictures/*.svg", "!**/*-ink.svg"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export function thumbnail(name: string): string | undefined {
  const svg = FILES[`../../../crates/hedgerow-formats/pictures/${name}.svg`];
  return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
