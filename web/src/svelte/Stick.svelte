<!-- A thumb stick, shown where the pointer is a finger. -->
<script lang="ts">
  import type { Point } from "../types.js";

  const { onsteer }: { onsteer: (stick: Point) => void } = $props();

  let stick = $state.raw<Point>([0, 0]);

  function steer(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((pixels) => (3 * pixels) / width - 1.5);
    const length = Math.max(Math.hypot(x, y), 1);
    onsteer((stick = [x / length, y / length]));
  }
</script>

<div
  class="stick"
  aria-hidden="true"
  onpointerdown={steer}
  onpointermove={steer}
  onlostpointercapture={() => onsteer((stick = [0, 0]))}
>
  <div style:translate="{stick[0] * 22}px {stick[1] * 22}px"></div>
</div>

<style>
  .stick {
    display: none;
    flex: none;
    place-items: center;
    width: 84px;
    height: 84px;
    margin: 6px 0 10px 12px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--maze-panel) 55%, transparent);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--maze-text) 14%, transparent);
    touch-action: none;
  }
  .stick div {
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--maze-panel);
    box-shadow:
      0 0 0 2px color-mix(in srgb, var(--maze-text) 35%, transparent),
      0 2px 8px #0004;
  }
  @media (any-pointer: coarse) {
    .stick {
      display: grid;
    }
  }
</style>
