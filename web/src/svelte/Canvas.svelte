<!-- A canvas and the view that draws on it. A canvas keeps its first kind of context, so each view has its own. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { PlanView } from "../play/plan-view.js";
  import type { View } from "../play/view.js";

  interface Props {
    kind: "scene" | "body" | "plan" | "minimap";
    onview: (view: View | undefined) => void;
    onchange: () => void;
    onerror?: (error: Error) => void;
    onnowebgl?: () => void;
  }

  const { kind, onview, onchange, onerror, onnowebgl }: Props = $props();

  let canvas: HTMLCanvasElement;
  let view = $state.raw<View>();
  let width = $state(0);
  let height = $state(0);

  async function open(isWanted: () => boolean): Promise<void> {
    if (kind === "plan" || kind === "minimap") {
      view = kind === "minimap" ? new PlanView(canvas, 6, 8) : new PlanView(canvas);
      return;
    }
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) return onnowebgl?.();
    const Made =
      kind === "body"
        ? (await import("../play/body-view.js")).BodyView
        : (await import("../play/scene-view.js")).SceneView;
    if (!isWanted()) return context.getExtension("WEBGL_lose_context")?.loseContext();
    view = new Made(canvas, context, onchange, (error) => onerror?.(error));
  }

  onMount(() => {
    let isMounted = true;
    open(() => isMounted).catch(onerror);
    return () => {
      isMounted = false;
      onview(undefined);
      view?.dispose();
    };
  });

  $effect(() => {
    if (!view || !width || !height) return;
    view.resize(width, height);
    onview(view);
    onchange();
  });
</script>

<canvas bind:this={canvas} bind:clientWidth={width} bind:clientHeight={height}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
