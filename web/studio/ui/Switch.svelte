<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    disabled?: boolean;
    title?: string;
    describedBy?: string;
  }

  let { label, checked = $bindable(), disabled, title, describedBy }: Props = $props();
</script>

<label {title}>
  <input type="checkbox" role="switch" aria-describedby={describedBy} {disabled} bind:checked />{label}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 38px;
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 36px;
    height: 22px;
    margin: 0;
    border-radius: 11px;
    background: radial-gradient(circle, var(--raised) 7.5px, transparent 8.5px) left / 22px no-repeat;
    background-color: var(--firm-line);
    appearance: none;
    cursor: inherit;
  }
  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
</style>
