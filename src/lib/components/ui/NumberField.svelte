<!-- @component A number within limits. What is typed takes effect only while it is valid. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    onchange: (value: number) => void;
    min: number;
    max: number;
    step?: number | 'any';
  }
  const { label, value, onchange, min, max, step = 1 }: Props = $props();
</script>

<label>
  {label}
  <input
    type="number"
    required
    {min}
    {max}
    {step}
    {value}
    oninput={({ currentTarget }) => currentTarget.reportValidity() && onchange(currentTarget.valueAsNumber)}
    onblur={({ currentTarget }) => (currentTarget.value = `${value ?? ''}`)}
  />
</label>

<style>
  input:invalid:focus {
    outline-color: var(--fault);
  }
</style>
