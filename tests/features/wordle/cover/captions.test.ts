// What Theorem 1's page says is checked against the game that it plays, on random families of sets.
import { range } from 'd3';
import { flushSync, mount, unmount } from 'svelte';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '$lib/core/random';
import { setFamily, setName, uncovered } from '$lib/core/reductions/wordle-cover/encoding';
import { GREEN } from '$lib/core/wordle/marking';
import { CoverReduction } from '$lib/features/wordle/cover/cover.svelte';
import CoverNarration from '$lib/features/wordle/cover/CoverNarration.svelte';
import CoverVerdicts from '$lib/features/wordle/cover/CoverVerdicts.svelte';
import { mounted } from '../../../kit/effects.svelte';
import { until } from '../../../kit/until';

/** Small families often have equal sets, empty sets and several smallest covers. */
function randomFamily(random) {
  const size = 2 + Math.floor(random() * 4);
  const sets = range(2 + Math.floor(random() * 5)).map(() => range(size).filter(() => random() < 0.35));
  const family = setFamily(size, sets);
  return uncovered(family, [...sets.keys()]).length > 0 ? randomFamily(random) : family;
}

/** Draws a component, and returns a way to read it. */
function reader(Component, cover) {
  const target = document.createElement('div');
  const shown = mount(Component, { target, props: { cover } });
  onTestFinished(() => unmount(shown));
  return () => (flushSync(), target.textContent.replace(/\s+/g, ' '));
}

async function next({ match }) {
  const { step } = match;
  match.extend();
  await until(() => (flushSync(), match.step > step));
}

test.each([false, true])(
  'the captions fit the game, with only words that still fit: %s',
  async (feasibleOnly) => {
    const random = seededRandom(7);
    const cover = Object.assign(new CoverReduction(), { feasibleOnly });
    mounted(() => cover.connect());
    const [narration, verdicts] = [reader(CoverNarration, cover), reader(CoverVerdicts, cover)];
    let exceptions = 0;

    for (const i of range(30)) {
      cover.load(randomFamily(random), i % 2 === 0);
      await until(() => (flushSync(), cover.value.result));
      const { almostFamily: family, match, encoding } = cover;
      const [size, W] = [family.elements.length, cover.value.result.upper];
      const about = JSON.stringify(family);

      const names = narration().match(/S[₁-₈]/g);
      const named = [...family.sets.keys()].filter((set) => names.includes(setName(set)));
      expect(uncovered(family, named).length, about).toBeLessThanOrEqual(cover.doubles ? 0 : 1);
      const isException = W !== named.length + 1;
      exceptions += Number(isException);
      for (const c of [named.length - 1, named.length]) {
        cover.c = c;
        const answers = verdicts().match(/Yes|No/g);
        expect(answers[0], about).toBe(c < named.length ? 'No' : 'Yes');
        expect(new Set(answers).size > 1, about).toBe(isException && c === named.length);
        expect(verdicts().includes('only if any word may be guessed'), about).toBe(isException);
      }

      cover.walkthrough.stage = 'game';
      while (!match.isWon) {
        const wasHit = cover.mirror.isHit;
        await next(cover);
        const { turns, words } = match.game;
        const { guess, marking } = turns.at(-1);
        const text = narration();
        if (!feasibleOnly && !wasHit && turns.length <= named.length)
          expect(named, about).toContain(encoding.wordOfSet.indexOf(guess));
        if (text.includes('No green:')) expect(marking, about).not.toContain(GREEN);
        if (text.includes('can still choose'))
          expect(
            words.filter((word) => word < size),
            about,
          ).toEqual(cover.mirror.open);
        if (text.includes('one by one')) expect(match.step + words.length, about).toBe(W);
        if (feasibleOnly) expect(text, about).not.toContain('a set that holds it');
      }
      expect(narration(), about).toContain(`wins in ${W} guesses`);
    }
    expect(exceptions > 0).toBe(feasibleOnly);
  },
);

test('a game stops before a guess that the rules now forbid, and comes back with the old rules', async () => {
  const cover = new CoverReduction();
  mounted(() => cover.connect());
  cover.walkthrough.stage = 'game';
  while (!cover.match.isWon) await next(cover);
  cover.feasibleOnly = true;
  expect([cover.match.step, cover.match.isWon]).toEqual([1, false]);
  cover.feasibleOnly = false;
  expect([cover.match.step, cover.match.isWon]).toEqual([4, true]);
});
