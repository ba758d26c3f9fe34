/** Makes plain functions of a rule's source text, and checks the kind of thing that each returns. */
import type { EncodingRule, RuleGraph, SetterRule } from '../rule.ts';
import { wrongKind } from './faults.ts';
import { LoadedRule } from './loaded-rule.ts';

const isSymbol = (value: unknown) => typeof value === 'string' || typeof value === 'number';

function faultInWords(rule: LoadedRule, words: unknown): string | undefined {
  if (!Array.isArray(words))
    return wrongKind('encode must return an array of words', 'it returned', rule.kindAt());
  for (const [i, word] of words.entries()) {
    if (typeof word === 'string') continue;
    if (!Array.isArray(word)) {
      return wrongKind('A word must be a string or an array of symbols', `word ${i + 1} is`, rule.kindAt(i));
    }
    const j = word.findIndex((symbol) => !isSymbol(symbol));
    if (j < 0) continue;
    const kind = rule.kindAt(i, j).replace('nothing', 'undefined');
    return wrongKind('A symbol must be a string or a number', `symbol ${j + 1} of word ${i + 1} is`, kind);
  }
  return undefined;
}

export async function encodingRuleFrom(source: string): Promise<EncodingRule> {
  const rule = await LoadedRule.from(source);
  const callOn = (name: 'encode' | 'claim', graph: RuleGraph) =>
    rule.call(name, { vertices: graph.vertices, edges: graph.edges }, graph);

  function encode(graph: RuleGraph) {
    const words = callOn('encode', graph);
    const fault = faultInWords(rule, words);
    if (fault) throw rule.faultIn('encode', fault);
    return words as ReturnType<EncodingRule['encode']>;
  }

  function claim(graph: RuleGraph) {
    const claimed = callOn('claim', graph);
    if (typeof claimed === 'number') return claimed;
    throw rule.faultIn('claim', wrongKind('claim must return a number', 'it returned', rule.kindAt()));
  }

  rule.require('encode');
  if (!rule.mentions('claim')) return { encode };
  rule.require('claim');
  return { encode, claim };
}

export async function setterRuleFrom(source: string): Promise<SetterRule> {
  const rule = await LoadedRule.from(source);
  rule.require('keep');
  return {
    keep(families, letter) {
      const index = rule.call('keep', [
        families.map(({ words, positions }) => ({ words, positions })),
        letter,
      ]);
      if (typeof index === 'number' && families[index]) return families[index];
      const kind = rule.kindAt().replace('an object', 'another object');
      throw rule.faultIn('keep', wrongKind('keep must return one of the families', 'it returned', kind));
    },
  };
}
