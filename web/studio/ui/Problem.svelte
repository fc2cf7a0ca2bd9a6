<script lang="ts">
  import { wordsOf } from "../state/words.js";

  interface Props {
    error: Error | undefined;
    id?: string;
    /** For an error that is announced elsewhere. */
    isQuiet?: boolean;
  }

  const { error, id, isQuiet = false }: Props = $props();
</script>

{#if error}<p {id} role={isQuiet ? undefined : "alert"}>{wordsOf(error)}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    padding: 8px 11px;
    border-radius: 10px;
    background: var(--error-tint);
    color: var(--error);
    font-size: 13.5px;
    overflow-wrap: anywhere;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
