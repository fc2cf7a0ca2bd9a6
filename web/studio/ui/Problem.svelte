<script lang="ts">
  import { wordsOf } from "../state/words.js";

  interface Props {
    error: Error | undefined;
    id?: string;
    /** For an error that is announced elsewhere. */
    isQuiet?: boolean;
  }

  const { error, id, isQuiet = false }: Props = $props();

  const words = $derived(error ? wordsOf(error) : "");
  const beginsWithFileName = $derived(/^[^:]*\S\.\w+:/.test(words));
</script>

{#if error}
  <p {id} class={{ sentence: !beginsWithFileName }} role={isQuiet ? undefined : "alert"}>{words}</p>
{/if}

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
  .sentence::first-letter {
    text-transform: uppercase;
  }
</style>
