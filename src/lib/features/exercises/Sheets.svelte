<!-- @component Sheets or their key, seen only on paper and in place of the screen. Each student begins a page. -->
<script lang="ts" generics="Page">
  import type { Snippet } from 'svelte';

  interface Props {
    pages: readonly Page[];
    isKey: boolean;
    page: Snippet<[page: Page, isKey: boolean]>;
  }
  const { pages, isKey, page }: Props = $props();
</script>

<!-- This rule is in the head because a component's own styles stay loaded, and would affect other pages. -->
<svelte:head>
  <style>
    @page {
      margin: 12mm;
    }
    @media print {
      html:root {
        font-size: 10pt;
      }
      main > :not(.sheets) {
        display: none !important;
      }
    }
  </style>
</svelte:head>

<div class="sheets">
  {#each pages as each, i (i)}<article>{@render page(each, isKey)}</article>{/each}
</div>

<style>
  .sheets {
    display: none;
  }
  @media print {
    .sheets {
      display: block;
    }
    article + article {
      break-before: page;
    }
  }
</style>
