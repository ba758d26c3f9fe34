/** The entry point `evil-hangman-lab/hangman`. */
import * as v from 'valibot';
import type { Watch } from '../bounds.ts';
import * as theorem1 from '../counterexamples/adversarial-family.ts';
import * as explaining from '../counterexamples/explain.ts';
import * as searching from '../counterexamples/search.ts';
import * as advice from '../hangman/advice.ts';
import * as certifying from '../hangman/certificate/certify.ts';
import * as checking from '../hangman/certificate/check.ts';
import * as families from '../hangman/families.ts';
import * as board from '../hangman/figures/board.ts';
import { familyBarsFigure } from '../hangman/figures/family-bars.ts';
import * as games from '../hangman/game.ts';
import * as greedy from '../hangman/greedy.ts';
import * as solver from '../hangman/solver.ts';
import { RuleSetter, type Keep } from '../rules/setters/rule-setter.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { withArgumentChecks } from './argument-checks.ts';
import * as is from './schemas.ts';

export * from './common.ts';
export * from './words.ts';
export type { GapExplanation } from '../counterexamples/explain.ts';
export type {
  ClassSetOutcome,
  ClassSetRequest,
  SearchOutcome,
  SearchRequest,
} from '../counterexamples/search.ts';
export type { Certified } from '../hangman/certificate/certify.ts';
export type { CertificateCheck } from '../hangman/certificate/check.ts';
export type { Family } from '../hangman/families.ts';
export type { Game, Turn } from '../hangman/game.ts';
export type { TieRule, Ties } from '../hangman/greedy.ts';
export type { Solution, SolveOptions } from '../hangman/solver.ts';
export type { RuleFamily } from '../rules/rule.ts';
export type { Keep };

const { count, counts, dictionary, game, text, turn, watch } = is;
const ties = v.optional(v.picklist(greedy.TIES));
const builtIn = v.picklist(['optimal', 'greedy']);
const optionsWith = (setter: v.GenericSchema) => is.options({ setter, ties, plain: is.flag, ...is.watching });
const options = optionsWith(v.union([builtIn, v.function()]));

/** A plain function becomes a setter anew in each call, so that no answer of it is remembered from an earlier one. */
const asSetter = <Other extends string | undefined>(setter: Keep | Other) =>
  typeof setter === 'function' ? new RuleSetter(setter) : setter;
const solverFor = (dictionary: Dictionary, options?: solver.SolveOptions<Keep>) =>
  new solver.HangmanSolver(dictionary, { ...options, setter: asSetter(options?.setter) });
const demandGuess = ({ dictionary }: Pick<games.Game, 'dictionary'>, guess: number) =>
  is.demandIn(dictionary.symbols, 'guess', [guess]);

export const newGame = withArgumentChecks(games.newGame, { dictionary });
export const play = withArgumentChecks(games.play, { game, turn }, (game, { guess }) =>
  demandGuess(game, guess),
);
export const familiesOf = withArgumentChecks(
  families.familiesOf,
  { dictionary, words: counts, guess: count },
  (dictionary, words, guess) => {
    is.demandWords(dictionary, words);
    demandGuess({ dictionary }, guess);
  },
);
export const greedyReply = withArgumentChecks(greedy.greedyReply, {
  families: v.pipe(v.array(v.object({ positions: counts, words: counts })), v.nonEmpty()),
  rule: v.optional(v.picklist(greedy.TIE_RULES)),
});

export const solve = withArgumentChecks(
  (dictionary: Dictionary, options?: solver.SolveOptions<Keep> & Watch) =>
    solverFor(dictionary, options).value(undefined, options),
  { dictionary, options },
);
export const bestGuess = withArgumentChecks(
  (game: games.Game, options?: solver.SolveOptions<Keep> & Watch) =>
    advice.bestGuess(solverFor(game.dictionary, options), game, options),
  { game, options },
);
export const certify = withArgumentChecks(certifying.certify, { dictionary, options: optionsWith(builtIn) });
export const checkCertificate = withArgumentChecks(checking.checkCertificate, { dictionary, text });

const alphabet = v.object({ symbols: v.array(text), length: count });
const source = v.lazy((input) => ('words' in Object(input) ? dictionary : alphabet));
const search = {
  gap: count,
  source,
  words: v.optional(count),
  ties,
  setter: v.optional(v.function()),
  seed: v.optional(is.finite),
};

export const adversarialFamily = withArgumentChecks(theorem1.adversarialFamily, { m: count });
export const findCounterexample = withArgumentChecks(searching.findCounterexample, {
  request: v.object(search),
  watch,
});
export const findCounterexamples = withArgumentChecks(searching.findCounterexamples, {
  request: v.object({ ...search, count }),
  watch,
});
export const explainGap = withArgumentChecks(
  (dictionary: Dictionary, setter?: greedy.Ties | Keep) =>
    explaining.explainGap(dictionary, asSetter(setter)),
  { dictionary, setter: v.union([ties, v.function()]) },
);

export const boardFigure = withArgumentChecks(board.boardFigure, { game, d: v.optional(count) });
export const familiesFigure = withArgumentChecks(
  (game: games.Game, guess: number) => {
    const ranked = greedy.greedyOrder(families.familiesOf(game.dictionary, game.words, guess));
    return familyBarsFigure(
      game,
      guess,
      ranked.map((family) => ({ ...family, marks: [] })),
    );
  },
  { game, guess: count },
  demandGuess,
);
