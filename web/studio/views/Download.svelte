<script lang="ts" module>
  import { kept } from "../state/kept.svelte.js";
  import type { Values } from "../state/settings.js";

  const form = kept("download", { kind: "svg", values: {} as Values });
</script>

<script lang="ts">
  import type { Theme } from "hedgerow/svelte";
  import { KINDS, lacks, slotOf, toDownload, toStyle, valuesOf } from "../state/downloads.js";
  import { save } from "../state/save.js";
  import type { Studio } from "../state/studio.svelte.js";
  import { Task } from "../state/task.svelte.js";
  import { faultOf, list } from "../state/words.js";
  import Busy from "../ui/Busy.svelte";
  import Groups from "../ui/Groups.svelte";
  import Icon from "../ui/Icon.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import Making from "./Making.svelte";
  import Preview from "./Preview.svelte";

  const { studio, theme }: { studio: Studio; theme: Theme } = $props();
  const [previewing, saving] = [new Task(), new Task()];

  const made = $derived(studio.current);
  const ruledOut = $derived(KINDS.filter((kind) => made && lacks(kind, made)));
  const kind = $derived(
    KINDS.find((kind) => kind.name === form.kind && !ruledOut.includes(kind)) ?? KINDS[0],
  );
  const values = $derived(valuesOf(kind, form.values, made?.maze));
  const style = $derived(toStyle(kind, values));
  const error = $derived(saving.error ?? previewing.error);
  /** Kinds that are ruled out for one reason are named together. */
  const reasons = $derived(
    ruledOut.map((kind) => lacks(kind, made!)).filter((reason, nth, all) => all.indexOf(reason) === nth),
  );

  function download(): Promise<void> {
    return saving.run(async (signal) => {
      const asked = kind;
      // A maze that is being made is waited for. If it is refused, the stage says so.
      const ready = await studio.ready().catch(() => undefined);
      if (ready)
        save(
          await toDownload(asked, ready, toStyle(asked, valuesOf(asked, form.values, ready.maze)), signal),
        );
    });
  }

  $effect(() => {
    void [kind, style];
    saving.error = undefined;
  });
</script>

<Workspace title="Take it with you">
  {#snippet panel()}
    <div class="stack">
      <div class="kinds" role="radiogroup" aria-label="Format">
        {#each KINDS as each (each.name)}
          <label>
            <input
              type="radio"
              name="kind"
              checked={each === kind}
              disabled={ruledOut.includes(each)}
              onchange={() => (form.kind = each.name)}
            />{each.label}
          </label>
        {/each}
      </div>
      <p class="note">{kind.help}</p>
      {#each reasons as reason (reason)}
        <p class="note reason">
          {list(ruledOut.filter((kind) => lacks(kind, made!) === reason).map(({ label }) => label))}
          {reason}.
        </p>
      {/each}
      <button class="button primary" disabled={!!studio.making.error} onclick={download}>
        <Icon name="download" />Download {kind.label}
      </button>
      {#if !previewing.error}<Problem error={saving.error} />{/if}
    </div>
    <Groups rows={kind.rows}>
      {#snippet control(row)}
        <Option
          {row}
          value={values[row.key]}
          onchange={(value) => (form.values[slotOf(kind, row)] = value)}
          error={faultOf(error) === row.key ? error : undefined}
          isQuiet
        />
      {/snippet}
    </Groups>
  {/snippet}

  {#snippet stage()}
    {#if made}<Preview {made} {kind} {style} {theme} task={previewing} />{/if}
    <div class="centred refusal"><Problem error={previewing.error} /></div>
    <Making {studio} />
    <Busy isBusy={saving.isBusy && !studio.making.isBusy} oncancel={() => saving.cancel()} />
  {/snippet}
</Workspace>

<style>
  .refusal {
    padding: 20px;
  }
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  label {
    position: relative;
    flex: 1 1 auto;
    padding: 7px 13px;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 14px;
    font-weight: 600;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
