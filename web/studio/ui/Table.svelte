<!-- A small table, whose first column names its rows. -->
<script lang="ts">
  const { label, heads, rows }: { label: string; heads: string[]; rows: string[][] } = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each heads as head (head)}<th scope="col">{head}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [name, ...cells], row (row)}
      <tr>
        <th scope="row">{name}</th>
        {#each cells as cell, col (col)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    text-align: start;
  }
  th,
  td {
    padding: 4px 10px 4px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: start;
    vertical-align: top;
  }
  thead th {
    color: var(--quiet);
    font-weight: 600;
  }
  tbody th {
    min-width: 5.5em;
    overflow-wrap: anywhere;
  }
</style>
