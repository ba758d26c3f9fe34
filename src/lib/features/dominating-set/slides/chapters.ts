import { closedNeighbourhood } from '$lib/core/graph/graph';
import { isMiss } from '$lib/core/hangman/families';
import { gameTrace, winner } from '$lib/core/hangman/game';
import { listed } from '$lib/core/prose';
import { sortedEncoding } from '$lib/core/reductions/dominating-set/encoding';
import { argumentSlide } from '$lib/features/reduction';
import { DominatingSetStages } from '../stages.svelte';
import { slide, type Chapter, type Bullet, type SlideEntry } from '$lib/kit/slides/entry';
import { bulletsSlide } from '$lib/kit/slides/bullets';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { isNamed, type AskedGame } from './asked-game.svelte';
import type { GraphSlides } from './graph-slides.svelte';
import { HARDNESS_TERMS, TERMS } from './definitions';
import Dominate from './Dominate.svelte';
import Gamma from './Gamma.svelte';
import Hardness from './Hardness.svelte';
import Mirror from './Mirror.svelte';
import Naive from './Naive.svelte';
import Proper from './Proper.svelte';
import Recap from './Recap.svelte';

function answersIn({ playout, reduction }: AskedGame): string {
  const all = playout.result ?? [];
  // The slide asks only about these turns. The later ones just spell out the word.
  const turns = gameTrace(reduction.dictionary, all).flatMap((game, turn) =>
    winner(game, reduction.d ?? Infinity) || isNamed(game) ? [] : all.slice(turn, turn + 1),
  );
  return `The answers: ${turns.map((turn) => `${reduction.graph.labels[turn.guess]} is a ${isMiss(turn) ? 'miss' : 'hit'}`).join(', ')}.`;
}

export function dominatingSetChapters(slides: GraphSlides): Chapter[] {
  const { reduction, dominate, broken, mirror } = slides;

  const named = (vertices: readonly number[]) =>
    listed(
      vertices.map((v) => reduction.graph.labels[v]),
      Infinity,
    );

  /** Opens a stage on a copy of the lecture's graph, so that exploring cannot change the slides. */
  const exploreStage =
    (route: string, prepare?: (copy: DominatingSetStages) => unknown): SlideEntry['explore'] =>
    () => {
      const copy = new DominatingSetStages(reduction.drawing);
      prepare?.(copy);
      return [route, copy.saved.save()];
    };

  const exploreNaive = exploreStage('/encode', (copy) => {
    copy.chooseEncoding(sortedEncoding(copy.graph));
    copy.construction.step = copy.construction.last;
  });

  const exploreGame = (played: AskedGame) =>
    exploreStage('/mirror', (copy) => {
      copy.editor.load(played.reduction.drawing, '');
      copy.chooseEncoding(played.reduction.encoding);
      copy.match.restart(played.moment.game.turns);
    });

  function proofSlide(id: string, recall: readonly Bullet[], notes: string[]) {
    const cursor = slides.cursor(id);
    return argumentSlide({
      cursor,
      recall,
      edition: () => reduction.editor.edition,
      notes: () => notes,
      explore: exploreStage('/proof', ({ proof }) => {
        proof.open(id, cursor.line);
        proof.cursor.ownPicks = cursor.ownPicks;
      }),
    });
  }

  return [
    {
      name: 'A hard problem',
      slides: [
        bulletsSlide({
          id: 'classes',
          title: 'What “hard” means',
          bullets: HARDNESS_TERMS,
          notes: () => [
            'A class that knows NP needs only the second and third rows. Stress “the same answer”: the last slides turn on it.',
          ],
          explore: exploreStage('/proof', (copy) => copy.proof.open('theorem2')),
        }),
        slide({
          id: 'dominate',
          title: 'A problem that is known to be hard',
          timeline: dominate,
          view: Dominate,
          props: { reduction, picks: dominate },
          notes: () => [
            'Think of guards at crossings, each watching the next crossing along every street.',
            'Next picks wastefully on purpose, so that the class can do better. You can also click vertices.',
          ],
          explore: exploreStage('/graph'),
        }),
        slide({
          id: 'gamma',
          title: 'How few vertices dominate?',
          timeline: new Steps(2),
          hidesLaterSlides: true,
          view: Gamma,
          props: { slides },
          notes() {
            const { gamma } = slides;
            const order = reduction.graph.labels.length;
            return [
              'Give the class a minute, and click the vertices that they suggest.',
              ...(gamma ? [`The answer is ${gamma.lower}, for example ${named(gamma.set)}.`] : []),
              `If they need a hint, ask how many of the ${order} vertices one vertex can dominate.`,
            ];
          },
          explore: exploreStage('/proof'),
        }),
      ],
    },
    {
      name: 'A graph as words',
      slides: [
        slide({
          id: 'naive',
          title: 'Spell each vertex with its neighbours',
          timeline: new Steps(3),
          view: Naive,
          props: { reduction },
          notes: () => [
            'Spell one word aloud, and let the class spell the next.',
            `The answer: the words of ${named(closedNeighbourhood(reduction.graph, 0))} go.`,
          ],
          explore: exploreNaive,
        }),
        slide({
          id: 'broken',
          title: 'The first try fails',
          ownGraph: 'this small one shows the fault',
          printedSteps: [0, 4],
          timeline: broken,
          view: Mirror,
          props: { played: broken },
          notes: () => [
            'Let the class choose the first vertex: the encoding fails whichever it is.',
            answersIn(broken),
          ],
          explore: exploreGame(broken),
        }),
        slide({
          id: 'proper',
          title: 'Every hit must name the word',
          timeline: new Steps(1),
          view: Proper,
          props: { reduction },
          notes: () => [
            'Let the class try for a moment: mending one clash tends to make another.',
            'If asked: some improper encodings happen to work too. The Encodings page counts them.',
          ],
          explore: exploreNaive,
        }),
      ],
    },
    {
      name: 'Proper words',
      slides: [
        proofSlide(
          'lemma9',
          [TERMS.regular, TERMS.encoding, TERMS.matching, TERMS.hall],
          [
            'At line 2, click the upper copies that the class calls out, and dare them to reach fewer.',
            'Before line 4, ask why the same count still works. “Explore this” has the search for each matching, on the Encode page.',
            'A slip in the paper: it finds the colours in one order and spells them in another. Any fixed order works.',
          ],
        ),
        slide({
          id: 'mirror',
          title: 'One game, seen twice',
          timeline: mirror,
          view: Mirror,
          props: { played: mirror },
          printedSteps: [0, 2, Infinity],
          notes: () => [
            'Click the vertices that the class calls out, or press Next for perfect guesses. Each answer stays hidden until Next.',
            answersIn(mirror),
            slides.gamma?.lower === 1
              ? 'On this graph every first guess hits.'
              : 'Go back and play a poor guess, to let the setter win.',
          ],
          explore: exploreGame(mirror),
        }),
      ],
    },
    {
      name: 'The proof',
      slides: [
        proofSlide(
          'lemma10',
          [TERMS.gamma, TERMS.value, TERMS.proper],
          [
            'Pause at line 4: students lose the −1 here.',
            'On the whole proof, ask which line needs a proper encoding. It is line 5. “Explore this” can break the encoding and show that line fail.',
          ],
        ),
        proofSlide(
          'lemma11',
          [TERMS.gamma, TERMS.value, TERMS.cheat],
          [
            'Dare the class to pick guesses that leave no word, and click the vertices that they call out.',
            'The paper states this the other way round: if W < d, then γ ≤ d.',
          ],
        ),
        proofSlide(
          'theorem2',
          [TERMS.question, TERMS.reduction, TERMS.coNPHard],
          [
            'Lines 3 to 5 are the three lemmas, so ask the class to supply each reason before you read it.',
            'Leave questions about the “co” for the next slide.',
          ],
        ),
        slide({
          id: 'conp',
          title: 'Why coNP-hard, and not NP-hard?',
          timeline: new Steps(2),
          view: Hardness,
          props: {},
          notes: () => [
            'Take a show of hands, and expect a yes. The answer is “not by this proof”. Trace each arrow with your hand.',
          ],
          explore: exploreStage('/proof', (copy) => copy.proof.open('theorem2', 'conp-hard')),
        }),
        slide({
          id: 'recap',
          title: 'What we proved',
          view: Recap,
          props: { reduction },
          notes: () => [
            'If asked about real Hangman: its alphabet is fixed, and Section 6 of the paper gives an algorithm for that case.',
            'Set homework from the Exercises page.',
          ],
          explore: exploreStage('/mirror'),
        }),
      ],
    },
  ];
}
