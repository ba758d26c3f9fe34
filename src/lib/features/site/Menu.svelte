<!-- @component An entry of the header that opens a list of pages, each with what it is for. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import { listedRoute, type Group } from './pages';

  interface Props {
    name: string;
    groups: readonly Group[];
    route: string | null;
    /** Shown under the list of pages. */
    children?: Snippet;
  }
  const { name, groups, route, children }: Props = $props();
  const id = $props.id();

  const here = $derived(
    groups.flatMap(({ pages }) => pages).find((page) => page.route === listedRoute(route ?? '')),
  );
  let isOpen = $derived((void route, false));
  let menu: HTMLElement;
  let opener: HTMLElement;

  function closeFromOutside({ target }: Event) {
    if (!menu.contains(target as Node)) isOpen = false;
  }

  function close() {
    isOpen = false;
    opener.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isOpen) return;
    // While the menu is open, no key may turn a slide or guess a letter behind it.
    event.stopPropagation();
    if (event.key === 'Escape') close();
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const stops = [...menu.querySelectorAll<HTMLElement>('a, button')];
    stops.at((stops.indexOf(event.target as HTMLElement) + by) % stops.length)?.focus();
  }
</script>

<svelte:document onpointerdown={closeFromOutside} onfocusin={closeFromOutside} />

<!-- svelte-ignore a11y_no_static_element_interactions (it hears the keys of the button and links inside) -->
<div class="menu" bind:this={menu} {onkeydown}>
  <button
    aria-expanded={isOpen}
    aria-controls={id}
    aria-current={here && true}
    bind:this={opener}
    onclick={() => (isOpen = !isOpen)}
  >
    {name}
    <!-- Another problem's first stage is its sets or its formula, and not the graph. -->
    {#if here && !route?.endsWith('/edit')}<span class="here">· {here.name}</span>{/if}
    <ChevronDown />
  </button>
  <div {id} class="card panel" hidden={!isOpen}>
    <div class="groups">
      {#each isOpen ? groups : [] as { heading, pages } (heading)}
        <div>
          {#if heading}<p class="caption">{heading}</p>{/if}
          <ul>
            {#each pages as page (page.route)}
              <li>
                <a
                  href="#{page.route}"
                  aria-current={page === here ? 'page' : undefined}
                  onclick={() => (isOpen = false)}
                >
                  <b>{page.name}</b>
                  <span class="aside">{page.purpose}</span>
                </a>
              </li>
            {/each}
          </ul>
        </div>
      {/each}
    </div>
    {@render children?.()}
  </div>
</div>

<style>
  .menu {
    position: relative;
  }
  .here {
    color: var(--muted);
    font-weight: 400;
  }
  .panel {
    position: absolute;
    z-index: 20;
    top: calc(100% + 0.4rem);
    width: max-content;
    padding: 0.5rem;
    box-shadow: 0 0.5rem 1.6rem #0003;
  }
  .groups {
    display: flex;
    gap: 0.5rem;
  }
  .caption {
    padding: 0.5rem 0.7rem 0.2rem;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    text-decoration: none;
  }
  a:hover {
    background: var(--shade);
  }
  a[aria-current] {
    --muted: var(--paper);
    background: var(--ink);
    color: var(--paper);
  }
  @media (width < 60rem) {
    .menu {
      position: static;
    }
    .here {
      display: none;
    }
    .panel {
      inset-inline: 0.5rem;
      width: auto;
    }
    .groups {
      flex-direction: column;
    }
  }
</style>
