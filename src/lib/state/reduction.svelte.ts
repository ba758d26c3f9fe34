import { catalogued } from '../core/graph/catalogue';
import type { Drawing } from '../core/graph/drawing';
import type { Graph } from '../core/graph/graph';
import { seededRandom, type Random } from '../core/random';
import {
  clashesOf,
  encodedDictionary,
  properEncoding,
  swapNeighbours,
  type Encoding,
} from '../core/reductions/encoding';
import type { EncodingExample } from '../core/reductions/examples';
import { Construction } from './construction.svelte';
import { Editor } from './editor.svelte';
import { Match } from './match.svelte';
import { Proof } from './proof.svelte';
import { Query } from './query.svelte';

/** One graph through the four stages. Everything past `editor` needs the graph to be cubic. */
export class Reduction {
  readonly editor: Editor;
  /** The user's own encoding, in place of Lemma 9's. */
  #chosenEncoding = $state.raw<Encoding>();
  #chosenD = $state<number>();
  readonly #random = seededRandom(1);

  readonly encoding = $derived.by(() => this.#chosenEncoding ?? properEncoding(this.graph));
  readonly dictionary = $derived.by(() => encodedDictionary(this.graph, this.encoding));
  readonly clashes = $derived(clashesOf(this.encoding));

  readonly gamma = new Query('dominate', () => (this.editor.isRegular ? this.graph : undefined));
  readonly value = new Query('solve', () => (this.editor.isRegular ? this.dictionary : undefined));

  readonly construction = new Construction(() => this.graph);
  readonly match = new Match(this);
  readonly proof = new Proof(this);

  constructor(drawing = catalogued('Petersen')) {
    this.editor = new Editor(drawing, 3, () => {
      this.#chosenD = undefined;
      this.construction.step = 0;
      this.chooseEncoding(undefined);
    });
  }

  get drawing(): Drawing {
    return this.editor.drawing;
  }
  get graph(): Graph {
    return this.editor.graph;
  }
  get isProper(): boolean {
    return this.clashes.length === 0;
  }
  get usesLemma9(): boolean {
    return this.#chosenEncoding === undefined;
  }

  /** The misses at which the setter wins. It starts at γ, the least that a perfect guesser survives. */
  get d(): number | undefined {
    return this.#chosenD ?? this.gamma.soFar?.upper;
  }
  set d(d: number) {
    this.#chosenD = d;
  }

  /** Undefined goes back to Lemma 9's. */
  chooseEncoding(encoding: Encoding | undefined): void {
    this.match.restart();
    this.proof.reset();
    this.#chosenEncoding = encoding;
  }

  /** Draws until the encoding differs, since K4 has only 24 proper ones. */
  drawEncoding(draw: (graph: Graph, random: Random) => Encoding): void {
    let drawn = this.encoding;
    while (`${drawn}` === `${this.encoding}`) drawn = draw(this.graph, this.#random);
    this.chooseEncoding(drawn);
  }

  /** The last position swaps with the first neighbour's. */
  swapWithNext(v: number, position: number): void {
    this.chooseEncoding(swapNeighbours(this.encoding, v, position - 1, position % 3));
  }

  openExample({ name, drawing, encoding }: EncodingExample): void {
    this.editor.load(drawing, `Opened the graph of “${name}”.`);
    this.chooseEncoding(encoding);
    this.construction.step = this.construction.last;
  }
}

/** The reduction that the four stage pages share. */
export const reduction = new Reduction();
