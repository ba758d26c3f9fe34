<!-- @component The speaker's window. It keeps in touch with the window that opened it, and passes keys on. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { isPlainKey } from '$lib/kit/ui/keys';
  import { dropFocus, leaveDialog, pressesControl } from '../lecture-keys';
  import Overview from '../Overview.svelte';
  import { Follower } from './follower.svelte';
  import { isFromThisSite, post, postWithFullScreen } from './messages';
  import Notes from './Notes.svelte';

  const MS_BETWEEN_HELLOS = 400;
  const LECTURE_KEY = /^(Escape|Page.*|Arrow.*|Home|End|F5|.)$/u;

  const slides: Window | null = window.opener;
  const lecture = new Follower((request) => slides && post(slides, request));
  /** This overview is in the speaker's window, so the class does not see it. */
  let showsOverview = $state(false);

  function sayHello() {
    if (slides?.closed) close();
    else lecture.ask({ type: 'hello', needsReport: !lecture.report });
  }

  $effect(() => lecture.connect());
  $effect(() => lecture.sendChoices());
  $effect(() => {
    const timer = setInterval(sayHello, MS_BETWEEN_HELLOS);
    return () => clearInterval(timer);
  });
  $effect(() => on(document, 'keydown', leaveDialog));

  function onmessage(event: MessageEvent) {
    if (slides && event.source === slides && isFromThisSite(event)) lecture.follow(JSON.parse(event.data));
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, repeat } = event;
    if (!slides || !isPlainKey(event) || !LECTURE_KEY.test(key) || pressesControl(event)) return;
    event.preventDefault();
    (key === 'F5' ? postWithFullScreen : post)(slides, { type: 'press', key: { key, shiftKey, repeat } });
    if (key === 'Escape' && !lecture.report?.isBlank) showsOverview = true;
  }
</script>

<svelte:window {onmessage} {onkeydown} onclickcapture={dropFocus} />
<svelte:head>
  <title>Speaker notes</title>
  <style>
    .site > aside {
      display: none;
    }
  </style>
</svelte:head>

{#if lecture.report}
  <Notes {lecture} report={lecture.report} onoverview={() => (showsOverview = true)} />
  <Overview {lecture} bind:open={showsOverview} />
{:else}
  <h1>Speaker notes</h1>
  <p>
    {slides ? 'Waiting for the lecture in the other window.' : 'Open the lecture, and press Notes there.'}
  </p>
{/if}
