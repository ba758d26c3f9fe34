/** Lemma 13: Membership reduces to Evil Hangman, with words of one symbol and d = 1. */
import { bounds, type Bounds } from '../bounds.ts';
import { dictionaryOf } from '../words/dictionary.ts';
import { solve } from '../hangman/solver.ts';
import {
  BLANK_CELL,
  enrol,
  freshName,
  LEFT_END,
  RIGHT_END,
  type Machine,
  type HeadMove,
  type Transition,
} from './machine.ts';
import { Simulator, type Run } from './run.ts';

export interface Primed {
  /** C′. Its input alphabet is α and β, and C's states and symbols keep their numbers. */
  readonly machine: Machine;
  /** The steps that C′ takes on β before it is in C's first configuration on w. */
  readonly setUpSteps: number;
}

/**
 * Builds the machine C′ of Definition 12, without running C. C′ accepts α. On β it writes w, goes back to the start,
 * and then behaves like C. If C is bounded, C′ gets extra cells to hold w. Their number is a constant of C′, so its
 * tape stays linear.
 */
export function primed(c: Machine, w: readonly number[]): Primed {
  const [states, symbols] = [[...c.states], [...c.symbols]];
  const newState = (name: string) => states.push(freshName(states, name)) - 1;
  const added: Transition[] = [];
  const on = (state: number, read: number, next: number, write: number, move: HeadMove) =>
    added.push({ state, read, next, write, move });

  const [alpha, beta] = ['α', 'β'].map((label) => enrol(symbols, label));
  const [start, sawAlpha, sawBeta, accept] = ['begin', 'saw-α', 'saw-β', 'accept-α'].map(newState);
  const cells = w.length + c.room;
  const room = c.bounded ? Math.max(0, cells - 1) : 0;
  const afterInput = c.bounded && room === 0 ? RIGHT_END : BLANK_CELL;
  on(start, alpha, sawAlpha, alpha, 1);
  on(sawAlpha, afterInput, accept, afterInput, 0);
  on(start, beta, sawBeta, beta, 1);

  const writers = (w.length > 0 ? w : [BLANK_CELL]).map((_, i) => newState(`write-${i + 1}`));
  on(sawBeta, afterInput, writers[0], afterInput, -1);
  let inherited = c.transitions;
  if (w.length > 0) {
    const rewind = newState('rewind');
    w.forEach((symbol, i) =>
      on(
        writers[i],
        i === 0 ? beta : BLANK_CELL,
        writers[i + 1] ?? rewind,
        symbol,
        i + 1 < w.length ? 1 : -1,
      ),
    );
    for (const symbol of new Set(w)) on(rewind, symbol, rewind, symbol, -1);
    const beforeInput = c.bounded ? LEFT_END : BLANK_CELL;
    on(rewind, beforeInput, c.start, beforeInput, 1);
  } else if (c.bounded && cells === 0) {
    // On the empty word C's two markers are adjacent, but C′ has a cell between its own. So β stays in that cell and
    // acts as the right marker.
    on(writers[0], beta, c.start, beta, 0);
    inherited = c.transitions.flatMap((t) =>
      t.read === RIGHT_END ? { ...t, read: beta, write: beta } : t.read === LEFT_END ? t : [],
    );
  } else on(writers[0], beta, c.start, BLANK_CELL, 0);

  return {
    machine: {
      bounded: c.bounded,
      room,
      states,
      symbols,
      input: [alpha, beta],
      start,
      accepting: [...c.accepting, accept],
      rejecting: c.rejecting,
      transitions: [...added, ...inherited],
    },
    setUpSteps: 2 + Math.max(1, 2 * w.length),
  };
}

/** Runs C′ on α and on β. The steps that C′ needs to set up are added to `budget`, so that it gets as far as C does. */
export function runPrimed({ machine, setUpSteps }: Primed, budget: number): Run[] {
  const simulator = new Simulator(machine);
  return machine.input.map((symbol) => simulator.run([symbol], budget + setUpSteps));
}

/** W never falls when words are added, so it lies between its values without and with the undecided words in `open`. */
export function valueBetween(known: readonly string[], open: readonly string[]): Bounds {
  return bounds(solve(dictionaryOf(known)).lower, solve(dictionaryOf([...known, ...open])).upper);
}
