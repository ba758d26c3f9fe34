<!-- @component A number within limits. It takes effect on Enter, an arrow or blur, so that typing 10 never applies 1 first. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    onchange: (value: number) => void;
    min: number;
    max: number;
    step?: number | 'any';
    /** Lets the field be empty, and says what that means. */
    blank?: { meaning: string; onclear(): void };
  }
  const { label, value, onchange, min, max, step = 1, blank }: Props = $props();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (!input.reportValidity()) return;
    if (input.value === '') blank?.onclear();
    else onchange(input.valueAsNumber);
  }

  // Leaving the page also blurs the field, and `value` can then no longer be read, so this waits and checks.
  const onblur = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) =>
    queueMicrotask(() => input.isConnected && (input.value = `${value ?? ''}`));
</script>

<label>
  {label}
  <input
    type="number"
    required={!blank}
    placeholder={blank?.meaning}
    {min}
    {max}
    {step}
    {value}
    onchange={take}
    {onblur}
  />
</label>

<style>
  input[placeholder] {
    width: 5.8rem;
  }
  input:invalid:focus {
    outline-color: var(--fault);
  }
</style>
