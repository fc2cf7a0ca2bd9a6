<!-- What only a screen reader gets: the keys, and where each move leads. -->
<script lang="ts">
  import type { KeyHelp } from "../play/keys.js";
  import type { Spot } from "../play/options.js";
  import type { Status } from "../play/stage.js";

  interface Props {
    helpId: string;
    keys: KeyHelp[];
    status: Status | undefined;
    spots: Spot[];
  }

  const { helpId, keys, status, spots }: Props = $props();

  const news = $derived.by(() => {
    const lock = status?.locks.news;
    if (lock) return "found" in lock ? `You found key ${lock.found}.` : `This door needs key ${lock.barred}.`;
    if (!status?.moves) return "";
    const spot = spots[status.spot ?? -1];
    if (spot) return spot.href ? `${spot.label}. Press Enter to open it.` : spot.label;
    return status.isAtEnd ? "You reached the end." : `At ${status.position.join(", ")}`;
  });
</script>

<p id={helpId} hidden>{keys.map(({ keys, effect }) => `${keys.join(" ")}: ${effect}.`).join(" ")}</p>
<p aria-live="polite">{news}</p>

<style>
  p {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
