<!-- Bytes as a picture. In an img, nothing in an SVG can run. -->
<script lang="ts">
  const { bytes, type, alt }: { bytes: Uint8Array<ArrayBuffer>; type: string; alt: string } = $props();

  let src = $state<string>();
  let isEnlarged = $state(false);

  $effect(() => {
    const url = (src = URL.createObjectURL(new Blob([bytes], { type })));
    return () => URL.revokeObjectURL(url);
  });

  function measure({ currentTarget }: Event): void {
    const { naturalWidth, naturalHeight, width, height } = currentTarget as HTMLImageElement;
    isEnlarged = Math.min(width / naturalWidth, height / naturalHeight) > 2;
  }
</script>

<img {src} {alt} class={["fill", { blocky: isEnlarged && !type.includes("svg") }]} onload={measure} />

<style>
  img {
    padding: 4%;
    object-fit: contain;
    filter: drop-shadow(0 3px 10px #0002);
  }
  .blocky {
    image-rendering: pixelated;
  }
</style>
