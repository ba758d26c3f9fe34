/** Plain words for what went wrong in a rule, with help for someone who knows only Python. */
import { MAX_RULE_BYTES, MAX_RULE_STEPS } from '../../limits.ts';
import { formatNumber, listed } from '../../prose.ts';
import { RuleError } from '../rule.ts';
import { TOOLKIT_MODULE } from '../toolkit.ts';
import { TOOLS } from './inside.ts';
import type { Limit } from './interpreter.ts';

export const RULE_FILE = 'rule.js';

const LONGEST_MESSAGE = 300;
/** The patterns that look for Python would be slow on more of a line than this. */
const LONGEST_LINE = 200;

/** The innermost place of a stack trace that is in the rule. Both numbers count from 1. */
export function placeIn(stack: string): { line?: number; column?: number } {
  const [, line, column] = /[( ]rule\.js:(\d+):(\d+)/.exec(stack) ?? [];
  return line ? { line: Number(line), column: Number(column) } : {};
}

/** The lines of a rule, with its comments blanked. */
const codeLines = (source: string) =>
  source.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, (comment) => comment.replace(/./g, ' ')).split('\n');

export function lineMatching(source: string, pattern: RegExp): number | undefined {
  return codeLines(source).findIndex((text) => pattern.test(text)) + 1 || undefined;
}

export const lineDefining = (source: string, name: string): number | undefined =>
  lineMatching(source, new RegExp(`\\b(function[\\s*]+|(const|let|var)\\s+)${name}\\b`));

export const PAST_LIMIT: Record<Limit, string> = {
  steps: `The rule was still running here after ${formatNumber(MAX_RULE_STEPS)} steps. Is there a loop that never ends?`,
  memory: `The rule has used up its ${MAX_RULE_BYTES / 2 ** 20} MB of memory. Does something grow without end?`,
  depth: 'The calls are nested too deeply. Does a function call itself without end?',
};

const PYTHON_SYNTAX: [RegExp, string][] = [
  [/^\s*(export\s+)?def\s/, 'A function is written: export function encode(graph) { … }'],
  [/^\s*from\s+\S+\s+import\b/, `An import is written: import { arrange } from '${TOOLKIT_MODULE}';`],
  [/(^|\s)#/, 'A comment begins with // and not with #.'],
  [/\[.*\sfor\s.*\sin\s/, 'In place of [f(v) for v in list], write list.map((v) => f(v)).'],
  [/\bfor\s+[^(\s]/, 'A loop is written: for (const v of graph.vertices) { … }'],
  [/\belif\b/, 'In place of elif, write else if (…) { … }'],
  [/\blambda\b/, 'In place of lambda x: y, write (x) => y.'],
  [
    /\b(if|while)\s+[^(\s]|^\s*(if|while|else)\b.*:\s*$/,
    'A condition goes in round brackets, and its block in curly ones: if (x > 0) { … }',
  ],
  [/\s(and|or)\s|\bnot\s/, 'In place of and, or and not, write &&, || and !.'],
  [/\[\s*-?\w*:\s*-?\w*\]/, 'In place of list[1:3], write list.slice(1, 3).'],
];

const NO_PRINTING = 'A rule cannot print. To see a value, stop with it: throw value;';

const UNKNOWN_NAMES = new Map([
  ['len', 'In place of len(x), write x.length.'],
  ['range', 'To count, write: for (let i = 0; i < n; i++) { … }'],
  ['sorted', 'In place of sorted(x), write [...x].sort().'],
  ['enumerate', 'To have the index too, write list.map((x, i) => …).'],
  ['sum', 'In place of sum(x), write x.reduce((a, b) => a + b, 0).'],
  ['min', 'In place of min(x), write Math.min(...x).'],
  ['max', 'In place of max(x), write Math.max(...x).'],
  ['list', 'In place of list(x), write [...x].'],
  ['set', 'In place of set(x), write new Set(x).'],
  ['str', 'In place of str(x), write String(x).'],
  ['True', 'Write true.'],
  ['False', 'Write false.'],
  ['None', 'Write null.'],
  ['print', NO_PRINTING],
  ['console', NO_PRINTING],
  ['Date', 'A rule has no clock, so that it always gives the same answer.'],
  ...['module', 'exports'].map(
    (name) => [name, 'Write export before each function that the lab should call.'] as const,
  ),
  ...['fetch', 'require', 'process', 'window', 'document', 'localStorage', 'setTimeout'].map(
    (name) => [name, 'A rule has no network, storage, page, timers or files.'] as const,
  ),
  ...TOOLS.map((name) => [name, `Add at the top: import { ${name} } from '${TOOLKIT_MODULE}';`] as const),
]);

const UNKNOWN_METHODS = new Map([
  ['append', 'To add to an array, write list.push(x).'],
  ['add', 'To add to an array, write list.push(x).'],
  ['extend', 'To add many to an array, write list.push(...others).'],
  ['index', 'Write indexOf.'],
  ['join', "In place of '-'.join(list), write list.join('-')."],
  ['neighbors', 'It is spelt neighbours.'],
  ['vertices', 'It is an array, so leave out the brackets.'],
  ['edges', 'It is an array, so leave out the brackets.'],
  ['length', 'It is a number, so leave out the brackets.'],
]);

const sentences = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');
const asSentence = (text: string) => text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');

function syntaxFault(message: string, text: string): string {
  const python = PYTHON_SYNTAX.find(([pattern]) => pattern.test(text.slice(0, LONGEST_LINE)))?.[1];
  if (python) return `This looks like Python, but a rule is JavaScript. ${python}`;
  if (message.endsWith("''")) return 'The rule ends too soon. Is a closing bracket missing?';
  return `This is not valid JavaScript: ${message}.`;
}

function unknownName(name: string, text: string): string {
  const isAssigned = new RegExp(`(^|[^\\w.])${name.replaceAll('$', '\\$')}\\s*(=[^=>]|\\s(of|in)\\s)`).test(
    text,
  );
  const advice = isAssigned ? `Write let before a new variable: let ${name}` : UNKNOWN_NAMES.get(name);
  return sentences(`“${name}” is not defined.`, advice);
}

/** Words an exception of the rule. `name` is empty if what it threw was not an Error. */
export function thrownFault(source: string, name: string, whole: string, stack: string): RuleError {
  // A control character could rewrite the terminal of whoever runs a stranger's rule.
  const shown = whole.slice(0, LONGEST_MESSAGE).replace(/\p{Cc}/gu, ' ');
  const message = whole.length > LONGEST_MESSAGE ? `${shown}…` : shown;
  const { line, column } = placeIn(stack);
  const text = codeLines(source)[(line ?? 0) - 1] ?? '';
  const quoted = /'(.*?)'/.exec(message)?.[1] ?? '';
  const lineQuoting = () => codeLines(source).findIndex((each) => each.includes(quoted)) + 1 || undefined;

  if (name === '' || name === 'Error' || message === '') {
    return new RuleError(`The rule threw “${message}”.`, line ?? lineMatching(source, /\bthrow\b/));
  }
  if (message === 'stack overflow') return new RuleError(PAST_LIMIT.depth, line);
  if (/^(out of memory|string too long)$/.test(message)) return new RuleError(PAST_LIMIT.memory, line);
  if (message.startsWith('could not load module')) {
    return new RuleError(`A rule can import only '${TOOLKIT_MODULE}', and not '${quoted}'.`, lineQuoting());
  }
  if (message.startsWith('Could not find export')) {
    const fault = `'${TOOLKIT_MODULE}' has no “${quoted}”. It has ${listed(TOOLS, Infinity)}.`;
    return new RuleError(fault, lineQuoting() ?? lineMatching(source, /\bimport\b/));
  }
  if (name === 'SyntaxError') return new RuleError(syntaxFault(message, text), line);
  if (/^'[\w$]+' is not defined$/.test(message)) return new RuleError(unknownName(quoted, text), line);
  if (/\.neighbours\[/.test(text))
    return new RuleError('Write graph.neighbours(v), with round brackets.', line);
  if (message === 'not a function') {
    // The column is that of the call's opening bracket.
    const callee = /[\w$]+$/.exec(text.slice(0, (column ?? 1) - 1).slice(-LONGEST_MESSAGE))?.[0];
    if (callee)
      return new RuleError(
        sentences(`“${callee}” is not a function here.`, UNKNOWN_METHODS.get(callee)),
        line,
      );
  }
  if (quoted === 'Symbol.iterator' || message === 'value is not iterable') {
    return new RuleError('An array is needed here, but the value is something else.', line);
  }
  if (message.endsWith('is read-only')) {
    return new RuleError(`“${quoted}” cannot be changed. To change a variable, declare it with let.`, line);
  }
  return new RuleError(asSentence(message), line);
}

/** In JavaScript, `for (v in list)` gives the indices, which then are taken for vertices. */
export const indexLoopAdvice = (source: string): string | undefined =>
  lineMatching(source, /\bfor\s*\(\s*(\w+\s+)?\w+\s+in\s/) === undefined
    ? undefined
    : 'A loop with “in” gives the indices of an array. For its items, write “of”.';

export function missingExport(source: string, name: string, exported: Record<string, string>): RuleError {
  const line = lineDefining(source, name);
  const heading = `export function ${name}(${name === 'keep' ? 'families, letter' : 'graph'}) { … }`;
  if (name in exported) return new RuleError(`${name} must be a function: ${heading}`, line);
  if ('default' in exported) {
    return new RuleError(`Leave out “default”, and write: ${heading}`, lineMatching(source, /\bdefault\b/));
  }
  if (line !== undefined)
    return new RuleError(`Write “export” before ${name}, so that the lab can call it.`, line);
  const mixUp =
    'keep' in exported ? 'This rule is a setter.' : 'encode' in exported ? 'This rule is an encoding.' : '';
  return new RuleError(sentences(mixUp, `${name === 'keep' ? 'A setter' : 'An encoding'} needs: ${heading}`));
}

const KIND_ADVICE = new Map([
  ['nothing', 'Is a “return” missing?'],
  ['a promise', 'Leave out “async”.'],
  ['a Set', 'To make an array of it, write [...set].'],
  ['an iterator', 'To make an array of it, write [...iterator].'],
]);

/** `wanted` says what is right, and `found` leads up to the kind of thing that came instead. */
export const wrongKind = (wanted: string, found: string, kind: string): string =>
  sentences(`${wanted}, but ${found} ${kind}.`, KIND_ADVICE.get(kind));
