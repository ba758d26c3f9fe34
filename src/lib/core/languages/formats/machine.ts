/** Turing machines and linear bounded automata, one transition a line. */
import { group } from 'd3-array';
import { InputError } from '../../input-error.ts';
import {
  BLANK_CELL,
  freshName,
  isMarker,
  LEFT_END,
  RESERVED_SYMBOLS,
  RIGHT_END,
  type Machine,
  type Transition,
} from '../machine.ts';
import { MAX_MACHINE_TABLE, MAX_WORD_LENGTH } from '../../limits.ts';
import { formatNumber, listed } from '../../prose.ts';
import { normalised } from '../../text/letters.ts';
import { excerpt, faultAt, located, type Line } from '../../text/lines.ts';
import {
  accentedCharactersOf,
  EMPTY_SIGN,
  formatNamedSymbol,
  itemsOf,
  requirePlain,
  unquoted,
} from './language-text.ts';
import { readRows, type TransitionRow, type Settings } from './machine-rows.ts';
import { tapeAlphabet, type TapeAlphabet } from './machine-symbols.ts';

export interface MachineReading {
  readonly machine: Machine;
  readonly notes: readonly string[];
}

const ACCEPTING = /^(q|halt|h)?[-_]?(acc|accept|accepted|yes|final)$|^(q_?[fa]|h_?a)$/i;
const REJECTING = /^(q|halt|h)?[-_]?(rej|reject|rejected|no)$|^(q_?r|h_?r)$/i;
const HALTING = /^(q_?)?(halt|h|done|stop|end)$/i;
const MOST_ROOM = 10_000;

function isBounded(
  { type, ends, room }: Settings,
  rows: readonly TransitionRow[],
  byDefault: boolean,
): boolean {
  if (!type) return byDefault || Boolean(ends ?? room) || rows.some(({ read }) => read === '⊣');
  if (/^(n|d)?lba$|^(linear|bounded)/i.test(type.text)) return true;
  if (/^(n|d)?tm$|turing/i.test(type.text)) return false;
  throw faultAt(type.number, 'The type must be “turing” or “bounded”.');
}

function roomOf({ room }: Settings): number {
  if (!room) return 0;
  if (/^\d+$/.test(room.text) && Number(room.text) <= MOST_ROOM) return Number(room.text);
  throw faultAt(room.number, `The room must be a whole number up to ${formatNumber(MOST_ROOM)}.`);
}

/** The start and the halting states, from the settings or else from their names. */
function rolesOf(settings: Settings, rows: readonly TransitionRow[], notes: string[]) {
  const working = new Set(rows.map(({ state }) => unquoted(state)));
  const named = new Set(
    rows.flatMap(({ state, next }) => [state, next].filter((name) => name !== '*').map(unquoted)),
  );
  const finals = [...named].filter((name) => !working.has(name));
  function statesOn({ number, text }: Line): string[] {
    const states = located(`Line ${number}`, () => itemsOf(text).map(requirePlain));
    // One state may be out of reach. Beside others, an unknown word is more likely part of a remark.
    const stray =
      states.length > 1 &&
      states.find(
        (state) => /^\P{N}+$/u.test(state) && !named.has(unquoted(state)) && unquoted(state) === state,
      );
    if (stray)
      throw faultAt(number, `No transition has the state “${excerpt(stray)}”. Put # before a comment.`);
    return states.map(unquoted);
  }
  const declared = (role: 'start' | 'accept' | 'reject') => settings[role] && statesOn(settings[role]);

  const [start = ['0', 'q0', 'start'].find((name) => working.has(name)) ?? [...named][0] ?? 'start', second] =
    declared('start') ?? [];
  if (settings.start && second) throw faultAt(settings.start.number, 'A machine has one start state.');
  if (settings.start && !named.has(start) && !working.has('*')) {
    throw faultAt(settings.start.number, `No transition has the start state ${start}.`);
  }
  const byName = [ACCEPTING, HALTING].map((form) => finals.filter((name) => form.test(name)));
  const accepting = declared('accept') ?? byName.find(({ length }) => length > 0);
  if (!accepting?.length) throw new InputError('No state accepts. Name one on a line such as “accept: q3”.');
  if (!settings.accept && !/acc/i.test(accepting.join()))
    notes.push(`Reaching ${listed(accepting)} is read as accepting.`);
  const rejecting =
    declared('reject') ?? finals.filter((name) => REJECTING.test(name) && !accepting.includes(name));
  const both = rejecting.find((name) => accepting.includes(name));
  if (both && settings.reject)
    throw faultAt(settings.reject.number, `${both} cannot both accept and reject.`);

  const halting = new Set([...accepting, ...rejecting]);
  const unreached = accepting.filter((name) => !named.has(name));
  const dead = finals.filter((name) => !halting.has(name) && !working.has('*'));
  const ignored = [...halting].filter((name) => working.has(name));
  if (unreached.length > 0) notes.push(`No transition leads to ${listed(unreached)}, which should accept.`);
  if (dead.length > 0) notes.push(`No transition leaves ${listed(dead)}, so the machine rejects there.`);
  if (ignored.length > 0)
    notes.push(
      `The machine halts on reaching ${listed(ignored)}, so transitions from there are never taken.`,
    );
  return { states: [...new Set([start, ...named, ...accepting])], accepting, rejecting, halting };
}

/** The transitions of one state on one symbol. The most specific rows win over wildcards. */
function transitionsOf(
  rows: readonly TransitionRow[],
  states: readonly string[],
  halting: ReadonlySet<string>,
  alphabet: TapeAlphabet,
  bounded: boolean,
): Transition[] {
  const { symbols, symbolOf, hasMarkers } = alphabet;
  const index = new Map(states.map((name, state) => [name, state]));
  const table = group(
    rows,
    ({ state }) => (state === '*' ? undefined : unquoted(state)),
    ({ read }) => symbolOf(read),
  );

  function transition(row: TransitionRow, state: number, read: number): Transition[] {
    const { line } = row;
    const next = row.next === '*' ? state : (index.get(unquoted(row.next)) as number);
    const isExplicit = symbolOf(row.read) === read;
    let write = symbolOf(row.write) ?? read;
    if (isMarker(read) && !hasMarkers && write === BLANK_CELL) write = read;
    if (bounded && write !== read && (isMarker(read) || isMarker(write))) {
      if (isMarker(read) && !isExplicit) return [];
      throw faultAt(line, 'A bounded automaton cannot write over an end marker, or write one elsewhere.');
    }
    const leaves = bounded && read === [LEFT_END, undefined, RIGHT_END][row.move + 1];
    if (leaves && isExplicit && !halting.has(states[next])) {
      throw faultAt(line, `A bounded automaton cannot move past its end marker ${symbols[read]}.`);
    }
    return [{ state, read, next, write, move: leaves ? 0 : row.move, line }];
  }

  return states.flatMap((name, state) =>
    halting.has(name)
      ? []
      : symbols.flatMap((_, read) => {
          const seenAs = bounded && isMarker(read) && !hasMarkers ? BLANK_CELL : read;
          const [own, common] = [table.get(name), table.get(undefined)];
          const wild = bounded || !isMarker(read);
          const found =
            own?.get(seenAs) ??
            (wild ? own?.get(undefined) : undefined) ??
            common?.get(seenAs) ??
            (wild ? common?.get(undefined) : undefined) ??
            [];
          const distinct = group(
            found.flatMap((row) => transition(row, state, read)),
            ({ next, write, move }) => `${next} ${write} ${move}`,
          );
          return Array.from(distinct.values(), ([first]) => first);
        }),
  );
}

/** Without a type, a machine that reads ⊣ is bounded, and any other is as `boundedByDefault` says. */
export function parseMachine(text: string, boundedByDefault = false): MachineReading {
  const { settings, rows } = readRows(text);
  const notes: string[] = [];
  const bounded = isBounded(settings, rows, boundedByDefault);
  const alphabet = tapeAlphabet(settings, rows, bounded, notes);
  const { symbols, input } = alphabet;
  const { states, accepting, rejecting, halting } = rolesOf(settings, rows, notes);
  if (states.length * symbols.length > MAX_MACHINE_TABLE) {
    throw new InputError(
      `States times symbols come to more than the limit of ${formatNumber(MAX_MACHINE_TABLE)}.`,
    );
  }
  const transitions = transitionsOf(rows, states, halting, alphabet, bounded);

  const twin = transitions.findIndex(
    ({ state, read }, i) => state === transitions[i + 1]?.state && read === transitions[i + 1].read,
  );
  if (twin >= 0) {
    const [{ state, read, line }, other] = transitions.slice(twin);
    const where = line === other.line ? `Line ${line} gives` : `Lines ${line} and ${other.line} give`;
    notes.push(
      `${where} ${states[state]} two moves on ${symbols[read]}, so the machine is nondeterministic.`,
    );
  }

  let start = 0;
  const opening = transitions.filter(({ state }) => state === start);
  if (opening.length > 0 && opening.every(({ read }) => read === LEFT_END)) {
    if (!bounded)
      throw faultAt(
        opening[0].line ?? 1,
        'A Turing machine’s tape has no end marker, and its head starts on the input. For markers, add “type: bounded”.',
      );
    // Some books start the head on the marker.
    start = states.push(freshName(states, 'to-marker')) - 1;
    for (const read of [...input, BLANK_CELL, RIGHT_END])
      transitions.push({ state: start, read, next: 0, write: read, move: -1 });
  }
  const room = bounded ? roomOf(settings) : 0;
  return {
    machine: {
      bounded,
      room,
      states,
      symbols,
      input,
      start,
      accepting: accepting.map((name) => states.indexOf(name)),
      rejecting: rejecting.map((name) => states.indexOf(name)).filter((state) => state >= 0),
      transitions,
    },
    notes,
  };
}

/** A word over the machine's input alphabet, as aabb or a a b b. Nothing, or ε, is the empty word. */
export function parseInputWord({ input, symbols }: Machine, text: string): number[] {
  const alphabet = input.map((symbol) => symbols[symbol]);
  const labels = itemsOf(normalised(text)).flatMap((item) =>
    alphabet.includes(unquoted(item))
      ? unquoted(item)
      : EMPTY_SIGN.exec(item)?.[0] === item
        ? []
        : accentedCharactersOf(item),
  );
  if (labels.length > MAX_WORD_LENGTH)
    throw new InputError(`w is longer than the limit of ${MAX_WORD_LENGTH} symbols.`);
  const stranger = labels.find((label) => !alphabet.includes(label));
  if (stranger)
    throw new InputError(
      `w holds ${excerpt(stranger)}, but the machine’s input alphabet is ${listed(alphabet)}.`,
    );
  return labels.map((label) => symbols.indexOf(label));
}

const formatName = (name: string) =>
  /^[\p{L}\p{N}][\p{L}\p{N}_′-]*$/u.test(name) && EMPTY_SIGN.exec(name)?.[0] !== name
    ? name
    : formatNamedSymbol(name);

export function formatTransition(
  { states, symbols }: Machine,
  { state, read, next, write, move }: Transition,
): string {
  const [from, to] = [read, write].map((symbol) => RESERVED_SYMBOLS[symbol] ?? formatName(symbols[symbol]));
  return `${formatName(states[state])} ${from} -> ${formatName(states[next])} ${to} ${'LSR'[move + 1]}`;
}

export function formatMachine(machine: Machine): string {
  const { bounded, room, states, symbols, input, start, accepting, rejecting = [], transitions } = machine;
  // A name that no transition has would be taken for a remark, unless it is in backticks.
  const usedStates = new Set(transitions.flatMap(({ state, next }) => [state, next]));
  const usedSymbols = new Set(transitions.flatMap(({ read, write }) => [read, write]));
  const formatList = (listed: readonly number[], names: readonly string[], used: ReadonlySet<number>) =>
    listed
      .map((i) =>
        (used.has(i) || (names[i].length === 1 && names === symbols) ? formatName : formatNamedSymbol)(
          names[i],
        ),
      )
      .join(' ');
  const lines = [
    `type: ${bounded ? 'bounded' : 'turing'}`,
    ...(room > 0 ? [`room: ${room}`] : []),
    `input: ${formatList(input, symbols, usedSymbols)}`,
    `start: ${formatName(states[start])}`,
    `accept: ${formatList(accepting, states, usedStates)}`,
    ...(rejecting.length > 0 ? [`reject: ${formatList(rejecting, states, usedStates)}`] : []),
    ...transitions.map((transition) => formatTransition(machine, transition)),
  ];
  return `${lines.join('\n')}\n`;
}
