/**
 * Pages in the states that show the papers' results. Each is saved from fresh state, so that it owes nothing to what
 * was opened before. A page's state is loaded only when its example is opened.
 */
import { cross, range } from 'd3-array';
import { catalogued } from '$lib/core/graph/catalogue';
import { NON_CUBIC_EXAMPLES } from '$lib/core/graph/non-cubic-examples';
import { ENCODING_EXAMPLES } from '$lib/core/reductions/dominating-set/examples';
import { dictionaryOf } from '$lib/core/words/dictionary';
import { pack } from '$lib/core/words/formats/packed';
import type { MembershipReduction } from '$lib/features/languages';
import type { Play } from '$lib/features/play';
import type { Wordle } from '$lib/features/wordle';
import type { DominatingSetStages } from '$lib/features/dominating-set';

export type LiveExample = () => Promise<[route: string, state: unknown]>;

export const stage =
  (route: string, prepare?: (reduction: DominatingSetStages) => unknown): LiveExample =>
  async () => {
    const { DominatingSetStages } = await import('$lib/features/dominating-set');
    const reduction = new DominatingSetStages();
    prepare?.(reduction);
    return [route, reduction.saved.save()];
  };

export const figure3 = (part: 'b' | 'c'): LiveExample =>
  stage('/encode', (reduction) => reduction.openExample(ENCODING_EXAMPLES[part === 'b' ? 0 : 1]));

export const figure4 = stage('/encode', (reduction) => reduction.editor.load(catalogued('K4'), ''));

export const anyGraph = (name: string): LiveExample =>
  stage('/mirror', ({ editor, asItIs }) => {
    const [{ drawing }] = NON_CUBIC_EXAMPLES.filter((example) => example.name === name);
    editor.load(drawing, '');
    asItIs.isChosen = true;
  });

export const vertexCover: LiveExample = async () => {
  const { vertexCoverPages } = await import('$lib/features/vertex-cover');
  return ['/vertex-cover/mirror', vertexCoverPages.makeState().saved.save()];
};

export const twoLetters: LiveExample = async () => {
  const { TwoLetterStages } = await import('$lib/features/vertex-cover');
  return ['/two-letters/mirror', new TwoLetterStages().saved.save()];
};

export const formula: LiveExample = async () => {
  const { SatStages } = await import('$lib/features/sat');
  const stages = new SatStages();
  stages.proof.open('why-conp');
  return ['/sat/proof', stages.saved.save()];
};

export const game =
  (prepare: (play: Play) => unknown): LiveExample =>
  async () => {
    const { Play } = await import('$lib/features/play');
    const play = new Play();
    await prepare(play);
    return ['/play', play.saved.save()];
  };

export const onWords = (name: string, words: readonly string[], settings: Partial<Play>): LiveExample =>
  game((play) => {
    play.words.use(name, dictionaryOf(words));
    Object.assign(play, settings);
  });

/** Ever longer words over three letters. Each is a run of one letter and then a run of another, as in aaabb. */
export const threeLetters = game((play) => {
  const dictionaries = range(2, 13).map((length) => {
    const words = cross([...'abc'], [...'abc']).flatMap(([first, second]) =>
      range(length).map((run) => first.repeat(run).padEnd(length, second)),
    );
    return pack(dictionaryOf([...new Set(words)]));
  });
  play.words.choose({ name: 'Words over three letters', dictionaries }, 10);
  play.view = 'lengths';
});

export const figure1 = (part: 0 | 1): LiveExample =>
  game(async (play) => play.openExample((await import('$lib/features/play')).FIGURE_1[part]));

export const family =
  (m: number): LiveExample =>
  async () => {
    const { Theorem1 } = await import('$lib/features/greedy');
    return ['/greedy', Object.assign(new Theorem1(), { m }).saved.save()];
  };

export const wordle =
  <Tab extends Exclude<Wordle['tab'], 'strategy'>>(
    tab: Tab,
    prepare?: (part: Wordle[Tab]) => unknown,
  ): LiveExample =>
  async () => {
    const { Wordle } = await import('$lib/features/wordle');
    const part = new Wordle()[tab];
    await prepare?.(part);
    return ['/wordle', { tab, [tab]: part.saved.save() }];
  };

export const wordleCorollary1 = wordle('domination', async (domination) => {
  domination.view = 'bounds';
  domination.doublings.step = (await import('$lib/features/wordle')).ALL_DOUBLINGS;
});

export const wordleTheorem3 = wordle('alphabet', (alphabet) => alphabet.playOut());

/** The article, at the section with this id. */
export const section =
  (id: string): LiveExample =>
  async () => {
    const { Article } = await import('$lib/features/article');
    return ['/read', Object.assign(new Article(), { figure: id }).saved.save()];
  };

export const graphAsLanguage: LiveExample = async () => {
  const { DominatingSetStages } = await import('$lib/features/dominating-set');
  const { GraphAsLanguage } = await import('$lib/features/languages');
  const stages = new DominatingSetStages();
  return ['/languages', { tab: 'carryover', carryover: new GraphAsLanguage(() => stages).saved.save() }];
};

export const membership =
  (kind: 'automaton' | 'turing', prepare?: (membership: MembershipReduction) => unknown): LiveExample =>
  async () => {
    const { MembershipReduction } = await import('$lib/features/languages');
    const membership = new MembershipReduction(kind);
    prepare?.(membership);
    return ['/languages', { tab: 'membership', membership: membership.saved.save() }];
  };
