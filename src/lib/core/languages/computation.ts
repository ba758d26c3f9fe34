import { range } from 'd3-array';
import { BLANK_CELL, LEFT_END, RIGHT_END, type Machine, type Transition } from './machine.ts';

/** A machine at one moment. Cell 0 is where the input began. */
export interface Configuration {
  readonly state: number;
  readonly head: number;
  /** The cells near the head, from cell `first` on. */
  readonly cells: readonly number[];
  readonly first: number;
}

const CELLS_BESIDE_HEAD = 40;

/** The transitions that apply, by state and then by symbol. */
export type TransitionTable = readonly (readonly (readonly Transition[])[])[];

export function tableOf({ states, symbols, transitions }: Machine): TransitionTable {
  const table = states.map(() => symbols.map((): Transition[] => []));
  for (const transition of transitions) table[transition.state][transition.read].push(transition);
  return table;
}

/** A running machine. It is changed in place, since a run may have billions of steps. */
export class Computation {
  private constructor(
    private readonly table: TransitionTable,
    public state: number,
    private cells: number[],
    /** The indices in `cells` of cell 0 and of the head. */
    private origin: number,
    private at: number,
  ) {}

  static start(machine: Machine, table: TransitionTable, word: readonly number[]): Computation {
    const cells = machine.bounded
      ? [LEFT_END, ...word, ...Array<number>(machine.room).fill(BLANK_CELL), RIGHT_END]
      : [BLANK_CELL, ...word, BLANK_CELL];
    return new Computation(table, machine.start, cells, 1, 1);
  }

  get options(): readonly Transition[] {
    return this.table[this.state][this.cells[this.at]];
  }

  get size(): number {
    return this.cells.length;
  }

  take({ next, write, move }: Transition): this {
    this.cells[this.at] = write;
    this.state = next;
    this.at += move;
    if (this.at === this.cells.length) this.cells.push(BLANK_CELL);
    else if (this.at < 0) {
      const added = this.cells.length;
      this.cells = Array<number>(added).fill(BLANK_CELL).concat(this.cells);
      this.origin += added;
      this.at += added;
    }
    return this;
  }

  copy(): Computation {
    return new Computation(this.table, this.state, this.cells.slice(), this.origin, this.at);
  }

  /** Compares two configurations. It is valid only for bounded machines, whose tapes keep their size. */
  equals({ state, at, cells }: Computation): boolean {
    return state === this.state && at === this.at && cells.every((symbol, i) => symbol === this.cells[i]);
  }

  /** A key that is equal for two configurations exactly when they differ only by a shift along the tape. */
  key(): string {
    const from = this.cells.findIndex((symbol) => symbol !== BLANK_CELL);
    const to = this.cells.findLastIndex((symbol) => symbol !== BLANK_CELL);
    return from < 0 ? `${this.state}` : `${this.state} ${this.at - from} ${this.cells.slice(from, to + 1)}`;
  }

  snapshot(): Configuration {
    const { state, at, origin } = this;
    const [from, to] = [at - CELLS_BESIDE_HEAD, at + CELLS_BESIDE_HEAD];
    const cells = range(from, to + 1).map((i) => this.cells[i] ?? BLANK_CELL);
    return { state, head: at - origin, cells, first: from - origin };
  }
}

export const symbolAt = ({ cells, first }: Configuration, cell: number): number =>
  cells[cell - first] ?? BLANK_CELL;
