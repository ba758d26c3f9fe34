/** Makes plain functions of a rule's source text, and checks the kind of thing that each returns. */
import { RuleError, type EncodingRule, type RuleGraph, type SetterRule } from '../rule.ts';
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

function encodingRuleOf(rule: LoadedRule): EncodingRule {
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

function setterRuleOf(rule: LoadedRule): SetterRule {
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

/** `use` knows no source text, so a fault that it finds in a result gets the line of the function `main`. */
function lending<Rule>(main: 'encode' | 'keep', ruleOf: (loaded: LoadedRule) => Rule) {
  return async <T>(source: string, use: (rule: Rule) => T): Promise<T> => {
    const loaded = await LoadedRule.from(source);
    const rule = ruleOf(loaded);
    try {
      return await use(rule);
    } catch (error) {
      throw error instanceof RuleError && error.line === undefined
        ? loaded.faultIn(main, error.fault)
        : error;
    }
  };
}

export const withEncodingRule = lending('encode', encodingRuleOf);
export const withSetterRule = lending('keep', setterRuleOf);
