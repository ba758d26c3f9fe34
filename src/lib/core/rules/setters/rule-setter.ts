/**
 * A setter that follows a user's `keep`. The rule is asked only when a guess splits the words, and always sees the
 * words and families in alphabetical order. Its answer therefore depends on the words left and the letter alone, and
 * not on the order of the dictionary or of the guesses. So a guess that splits nothing cannot help the guesser.
 */
import { ascending, sum } from 'd3-array';
import type { Family } from '../../hangman/families.ts';
import { tieOrder } from '../../hangman/greedy.ts';
import type { OwnSetter } from '../../hangman/own-setter.ts';
import { listed } from '../../prose.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { RuleError, type RuleFamily, type SetterRule } from '../rule.ts';

export type Keep = SetterRule['keep'];

interface Question {
  readonly families: readonly RuleFamily[];
  readonly letter: string;
}

const MOST_REMEMBERED_CHARACTERS = 16_000_000;
/** To catch a rule that uses chance or memory, the first questions are all asked again, and later ones now and then. */
const ALWAYS_REPEATED = 32;
const QUESTIONS_BETWEEN_REPEATS = 31;
const MOST_WORDS_IN_A_MESSAGE = 12;

export class RuleSetter implements OwnSetter {
  readonly #keep: Keep;
  /** A search meets the same few words in many dictionaries, and a call into the sandbox is slow. */
  readonly #answers = new Map<string, number>();
  #characters = 0;
  #asked = 0;
  #last?: { question: Question; answer: number };

  constructor(keep: Keep) {
    this.#keep = keep;
  }

  answer<F extends Family>(dictionary: Dictionary, guess: number, families: readonly F[]): F {
    if (families.length === 1) return families[0];
    const ordered = families.toSorted((a, b) => tieOrder.alphabetical(a.positions, b.positions));
    const texts = textsOf(dictionary);
    const question = {
      letter: dictionary.symbols[guess],
      families: ordered.map(({ positions, words }) => ({
        words: words.map((w) => texts[w]).sort(ascending),
        positions: [...positions],
      })),
    };
    const key = JSON.stringify([question.letter, ...question.families.map(({ words }) => words)]);
    return ordered[this.#answers.get(key) ?? this.#learn(key, question)];
  }

  #learn(key: string, question: Question): number {
    const answer = this.#ask(question);
    const earlier = this.#last ?? { question, answer };
    const repeats = ++this.#asked <= ALWAYS_REPEATED || this.#asked % QUESTIONS_BETWEEN_REPEATS === 0;
    if (repeats && this.#ask(earlier.question) !== earlier.answer) {
      throw new RuleError(
        'keep gave two different answers to one question. It must decide from the families and the letter alone, with no chance and no memory of earlier calls.',
      ).on(describe(earlier.question));
    }
    this.#last = { question, answer };
    if ((this.#characters += key.length) > MOST_REMEMBERED_CHARACTERS) {
      this.#answers.clear();
      this.#characters = key.length;
    }
    this.#answers.set(key, answer);
    return answer;
  }

  /** The rule gets copies, since it may well sort them in place. */
  #ask(question: Question): number {
    const given = question.families.map(({ words, positions }) => ({
      words: [...words],
      positions: [...positions],
    }));
    try {
      const answer = given.indexOf(this.#keep([...given], question.letter));
      if (answer < 0) throw new RuleError('keep must return one of the families that it was given.');
      return answer;
    } catch (error) {
      throw error instanceof RuleError ? error.on(describe(question)) : error;
    }
  }
}

const spelled = new WeakMap<Dictionary, string[]>();

/** Unlike `spell`, this gives a word the same text in every dictionary that holds it. */
function textsOf(dictionary: Dictionary): string[] {
  const texts =
    spelled.get(dictionary) ??
    dictionary.words.map((word) => {
      const labels = word.map((symbol) => dictionary.symbols[symbol]);
      return labels.join(sum(labels, (label) => [...label].length) === word.length ? '' : ' ');
    });
  spelled.set(dictionary, texts);
  return texts;
}

function describe({ families, letter }: Question): string {
  const words = families.flatMap((family) => family.words).sort(ascending);
  return `the guess “${letter}” with the words ${listed(words, MOST_WORDS_IN_A_MESSAGE)}`;
}
