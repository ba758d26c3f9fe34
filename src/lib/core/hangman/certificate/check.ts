/**
 * Checks a certificate against a dictionary. The checker imports nothing from the solver, so a fault in the solver
 * cannot fool it.
 */
import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { checkGreedy } from './check-greedy.ts';
import { checkPlans } from './check-plans.ts';
import { certificateSchema, FORMAT, VERSION, type Certificate, type GuesserMove } from './format.ts';
import { answers, cost, demand, Flaw, split, type Ties, type SpelledWord } from './rules.ts';
import { excerpt } from '../../text/lines.ts';

export type CertificateCheck =
  | { valid: true; misses: number; setter: 'optimal' | 'greedy'; ties?: Ties }
  | { valid: false; misses: null; reason: string };

/** Throws an `InputError` if `text` is no certificate at all, or one that this version cannot judge. */
export function checkCertificate(dictionary: Dictionary, text: string): CertificateCheck {
  try {
    const certificate = parse(text);
    const { misses, setter } = certificate;
    const ties = setter === 'greedy' ? certificate.ties : undefined;
    const words = certificate.words.map((word) => [...word]);
    checkWords(words, dictionary);
    checkMoves(words, certificate.moves, misses, ties);
    if (setter === 'greedy') checkGreedy(words, misses, certificate.ties);
    else checkPlans(words, certificate.plans, misses);
    return { valid: true, misses, setter, ...(ties && { ties }) };
  } catch (error) {
    if (error instanceof Flaw) return { valid: false, misses: null, reason: error.message };
    throw error;
  }
}

function parse(text: string): Certificate {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError('The certificate is not JSON. It may be cut short, or another kind of file.');
  }
  if (json?.format !== FORMAT) throw new InputError(`This is no certificate: its format is not "${FORMAT}".`);
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new InputError(`The certificate has format version ${json.version}, which needs a newer release.`);
  }
  const { output, issues } = v.safeParse(certificateSchema, json, { abortEarly: true });
  demand(!issues, `The certificate is damaged at "${issues && excerpt(v.getDotPath(issues[0]) ?? '')}".`);
  return output;
}

function checkWords(words: readonly SpelledWord[], dictionary: Dictionary): void {
  const byKey = (list: readonly SpelledWord[]) => new Map(list.map((word) => [JSON.stringify(word), word]));
  const claimed = byKey(words);
  const given = byKey(dictionary.words.map((word) => word.map((symbol) => dictionary.symbols[symbol])));
  demand(claimed.size === words.length, 'The certificate lists a word twice.');
  for (const [some, others, where] of [
    [claimed, given, 'in the certificate but not in the word list'],
    [given, claimed, 'in the word list but not in the certificate'],
  ] as const) {
    for (const [key, word] of some) {
      if (others.has(key)) continue;
      const spelled = word.join(word.some((symbol) => [...symbol].length > 1) ? ' ' : '');
      throw new Flaw(`The certificate is for another dictionary: "${excerpt(spelled)}" is ${where}.`);
    }
  }
}

/** Checks that W ≤ `misses`, by playing the guesser's moves against every answer. */
function checkMoves(
  all: readonly SpelledWord[],
  moves: readonly GuesserMove[],
  misses: number,
  ties?: Ties,
): void {
  const unused = new Map(moves.entries());
  const pending = [{ words: all, left: misses, at: moves.length > 0 ? 0 : undefined, after: 'the start' }];
  for (const { words, left, at, after } of pending) {
    demand(left >= 0, `The guesser has too many misses after ${after}.`);
    // No move is needed here: guessing a symbol of a possible word either hits or rules that word out.
    if (at === undefined && words.length - 1 <= left) continue;
    const move = unused.get(at ?? -1);
    demand(move, `The guesser has no move after ${after}.`);
    unused.delete(at ?? -1);
    const families = split(words, move.guess);
    demand(families.size > 1, `The guesser's move ${at} tells no words apart.`);
    const possible = new Map(answers(families, ties));
    const isReal = Object.keys(move.next).every((pattern) => possible.has(pattern));
    demand(isReal, `The guesser's move ${at} expects an answer that cannot come.`);
    for (const [pattern, family] of possible) {
      const after = `the answer ${pattern} to move ${at}`;
      pending.push({ words: family, left: left - cost(pattern), at: move.next[pattern], after });
    }
  }
  demand(unused.size === 0, `The guesser's move ${unused.keys().next().value} is never played.`);
}
