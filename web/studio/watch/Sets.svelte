<!-- Kruskal's disjoint sets, as trees and as the array that holds them. -->
<script lang="ts">
  import type { Cell, Forest, Frame } from "hedgerow";
  import type { Inks } from "./board.js";
  import { treesOf, type Node } from "./trees.js";

  /** Of a longer array, only the slots of the last step are shown. */
  const MOST_SLOTS = 150;
  const [ACROSS, DOWN] = [32, 42];

  const { forest, frame, inks }: { forest: Forest; frame: Frame; inks: Inks } = $props();

  const trees = $derived(treesOf(forest));
  const involved = $derived(forest.finds.flat());
  const asked = $derived(forest.finds.map(([first]) => first));
  const changed = $derived([...forest.compressed, ...(forest.union ?? [])]);
  const slots = $derived([...forest.parents.keys()].filter((cell) => isWhole || involved.includes(cell)));
  const isWhole = $derived(forest.parents.length <= MOST_SLOTS);

  function at({ x, depth }: Node): [number, number] {
    return [(x + 0.5) * ACROSS, depth * DOWN + ACROSS / 2];
  }

  /** What the last step did with the pointer from a cell to its parent. */
  function roleOf(cell: Cell | undefined): string {
    if (cell === undefined) return "";
    if (cell === forest.union?.[0]) return "union";
    return forest.compressed.includes(cell) ? "compressed" : involved.includes(cell) ? "found" : "";
  }

  /** The curve from a node to the parent that it had before its path was compressed. */
  function formerPointer(node: Node, nodes: Node[]): string {
    const path = forest.finds.find((path) => path.includes(node.cell!))!;
    const [[x, y], [toX, toY]] = [
      node,
      nodes.find(({ cell }) => cell === path[path.indexOf(node.cell!) + 1])!,
    ].map(at);
    return `M${x} ${y}Q${(x + toX) / 2} ${y + DOWN} ${toX} ${toY}`;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label="Disjoint sets" tabindex="0" style:--ink={inks.text}>
  <h3>Forest</h3>
  <p class="note keys">
    <span class="found">find</span><span class="union">union by size</span>
    <span class="compressed">compressed</span><span class="former">before</span>
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="trees" role="group" aria-label="Forest" tabindex="0">
    {#each trees as { root, size, nodes, width, height, isInvolved } (root)}
      <svg
        class={{ other: !isInvolved && involved.length }}
        role="img"
        aria-label="The set of {root}, with {size} cells"
        viewBox="0 0 {width * ACROSS} {height * DOWN + 2}"
        width={width * ACROSS * (isInvolved ? 1 : 0.75)}
      >
        {#each nodes as node, nth (nth)}
          {#if node.parent}<path class={roleOf(node.cell)} d="M{at(node)}L{at(node.parent)}" />{/if}
          {#if roleOf(node.cell) === "compressed"}<path class="former" d={formerPointer(node, nodes)} />{/if}
        {/each}
        {#each nodes as node, nth (nth)}
          <g
            transform="translate({at(node)})"
            class={{ asked: asked.includes(node.cell!), root: !node.parent }}
          >
            <circle r="13" fill={node.more ? inks.floor : inks.tints[frame.tints[root]]} />
            <text font-size={String(node.more ?? node.cell).length > 2 ? 9.5 : 12}>
              {node.more ? `+${node.more}` : node.cell}
            </text>
          </g>
        {/each}
      </svg>
    {:else}
      <p class="note">Each cell is a tree of its own.</p>
    {/each}
  </div>
  <h3>Array</h3>
  <p class="note about">
    A cell's parent, or for a root minus its set's size.
    {isWhole ? "" : "These are the slots of this step."}
  </p>
  <ol aria-label="Array">
    {#each slots as cell (cell)}
      <li class={{ changed: changed.includes(cell), other: !involved.includes(cell) && involved.length }}>
        <small>{cell}</small><b style:border-color={inks.tints[frame.tints[cell]]}>{forest.parents[cell]}</b>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    --found: var(--text);
    --union: light-dark(#0a7d33, #7dffa8);
    --compressed: light-dark(#8a3ffc, #c9a6ff);
    display: flex;
    flex: 0 0 min(44%, 480px);
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 18px 18px 8px 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .trees {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-content: start;
    align-items: start;
    gap: 0 14px;
    min-height: 130px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  svg {
    max-width: 100%;
    max-height: 100%;
  }
  svg.other {
    opacity: 0.7;
  }
  path,
  .keys span {
    --stroke: var(--firm-line);
    fill: none;
    stroke: var(--stroke);
    stroke-width: 1.2;
  }
  .found,
  .keys .found {
    --stroke: var(--found);
    stroke-width: 3;
  }
  .union,
  .keys .union {
    --stroke: var(--union);
    stroke-width: 4;
  }
  .compressed,
  .former,
  .keys :is(.compressed, .former) {
    --stroke: var(--compressed);
    stroke-width: 3;
  }
  .former {
    stroke-dasharray: 3 3;
    stroke-width: 1.6;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 12px;
  }
  .keys span::before {
    content: "";
    display: inline-block;
    width: 14px;
    margin-right: 4px;
    border-top: 3px solid var(--stroke);
    vertical-align: middle;
  }
  .keys .former::before {
    border-top: 2px dotted var(--stroke);
  }
  circle {
    stroke: var(--firm-line);
  }
  .asked circle {
    stroke: var(--text);
    stroke-width: 3;
  }
  text {
    fill: var(--ink);
    dominant-baseline: central;
    text-anchor: middle;
  }
  .root text {
    font-weight: 900;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(32px, 1fr));
    gap: 3px;
    min-height: 40px;
    flex: none;
    margin: 0;
    padding: 0;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    list-style: none;
    text-align: center;
  }
  small,
  b {
    display: block;
  }
  small {
    color: var(--quiet);
    font-size: 10.5px;
  }
  b {
    border-bottom: 5px solid;
    border-radius: 4px;
    background: var(--raised);
    line-height: 1.15;
    font-weight: 500;
  }
  .changed b {
    outline: 2.5px solid var(--text);
    font-weight: 900;
  }
  /* With little room, it keeps to what the last step touched. */
  @container (max-width: 620px) or (max-height: 380px) {
    section {
      gap: 2px;
      padding: 4px 12px;
    }
    h3,
    .about,
    .other {
      display: none;
    }
    .trees {
      justify-content: center;
      min-height: 60px;
    }
    ol {
      grid-auto-rows: 40px;
      gap: 6px;
      max-height: 42px;
      overflow: hidden;
      padding: 0 3px;
    }
  }
  @container (max-width: 620px) and (min-height: 381px) {
    section {
      flex-basis: 176px;
    }
  }
</style>
