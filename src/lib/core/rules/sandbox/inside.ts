/**
 * The JavaScript that runs inside the interpreter, beside a rule. Only text crosses between it and the host. A rule
 * can tamper with all of this, so the host checks whatever comes back.
 */
import { MAX_RULE_RESULT_CHARACTERS } from '../../limits.ts';
import { SOLVERS } from '../toolkit.ts';

export const INSIDE_MODULE = 'evil-hangman-lab/inside';

export const TOOLS = ['arrange', ...SOLVERS];

/** What a rule imports. */
export const TOOLKIT_SOURCE = `
import { tool } from '${INSIDE_MODULE}';
${TOOLS.map((name) => `export const ${name} = tool('${name}');`).join('\n')}
`;

export const INSIDE_SOURCE = `
const { askHost, Error, Promise, Set, Map } = globalThis;
const { parse, stringify } = JSON;
const { isArray } = Array;
delete globalThis.askHost;
delete globalThis.Date;

let rule;
let input = '';
let result;

// The same input gives the same numbers, so a rule that uses them still has one answer.
let seed;
Math.random = () => {
  if (seed === undefined) {
    seed = 0;
    for (let i = 0; i < input.length; i++) seed = Math.imul(seed ^ input.charCodeAt(i), 0x01000193);
  }
  let bits = (seed = (seed + 0x9e3779b9) | 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};

function short(text = 'null') {
  if (text.length > ${MAX_RULE_RESULT_CHARACTERS}) askHost('tooLong', '');
  return text;
}

export const tool = (name) => (given) => {
  let text = stringify(given);
  if (text?.includes('{}')) text = stringify(given, (_, value) => (value instanceof Set ? [...value] : value));
  return parse(askHost(name, short(text)));
};

function graphFrom(text) {
  const graph = parse((input = text));
  let lists;
  graph.neighbours = (v) => {
    lists ??= Object.setPrototypeOf(parse(askHost('neighbours', '')), null);
    return (lists[v] ?? askHost('noVertex', String(v))).slice();
  };
  let places;
  graph.position = (v) => {
    places ??= Object.setPrototypeOf(parse(askHost('position', '')), null);
    return { ...(places[v] ?? askHost('noVertex', String(v))) };
  };
  return graph;
}

export function adopt(exports) {
  rule = exports;
  if (exports instanceof Promise) return 'null';
  return stringify(Object.fromEntries(Object.keys(rule).map((name) => [name, typeof rule[name]])));
}

export const encode = (text) => short(stringify((result = rule.encode(graphFrom(text)))));

export function claim(text) {
  result = rule.claim(graphFrom(text));
  return typeof result === 'number' ? stringify(result) : 'null';
}

export function keep(text) {
  const [families, letter] = parse((input = text));
  // The rule may sort the families, or return a copy of one with a score added.
  const lists = [];
  for (let i = 0; i < families.length; i++) lists[i] = families[i].words;
  result = rule.keep(families, letter);
  return stringify(lists.indexOf(result?.words));
}

/** The kind of the part of the last result to which a path of indices leads. */
export function kindAt(path) {
  const value = parse(path).reduce((part, index) => part[index], result);
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return value === value ? 'the number ' + value : 'NaN, which is not a number';
  if (typeof value !== 'object') return 'a ' + typeof value;
  if (isArray(value)) return 'an array';
  if (value instanceof Promise) return 'a promise';
  if (value instanceof Set) return 'a Set';
  if (value instanceof Map) return 'a Map';
  return typeof value.next === 'function' ? 'an iterator' : 'an object';
}

export function describeThrown(thrown) {
  if (thrown instanceof Error) return stringify([thrown.name, thrown.message, thrown.stack].map(String));
  return stringify(['', typeof thrown === 'object' ? stringify(thrown) : String(thrown), '']);
}

export const stackHere = () => new Error().stack;
`;
