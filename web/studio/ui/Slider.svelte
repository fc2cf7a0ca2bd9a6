<script lang="ts">
  interface Props {
    label: string;
    /** A share from 0 to 1. */
    value: string;
    onchange: (value: string) => void;
    disabled?: boolean;
    title?: string;
    describedBy?: string;
  }

  const { label, value, onchange, disabled, title, describedBy }: Props = $props();
  const id = $props.id();
</script>

<div {title}>
  <label for={id}>{label}</label>
  <input
    {id}
    {value}
    {disabled}
    aria-describedby={describedBy}
    type="range"
    min="0"
    max="1"
    step="0.01"
    oninput={(event) => onchange(event.currentTarget.value)}
  />
  <span class="note">{Math.round(100 * Number(value) || 0)}%</span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 84px 1fr 36px;
    align-items: center;
    gap: 8px;
  }
  label {
    font-size: 13.5px;
    font-weight: 600;
  }
  span {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
