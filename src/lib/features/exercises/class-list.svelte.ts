import { checkedNames, entriesOf, type ClassChoice } from '$lib/core/exercises/class-list';
import { readClassTable, type ClassTable } from '$lib/core/exercises/class-table';
import { textPiece } from '$lib/kit/saving/text-work';
import { catchInputError } from '$lib/kit/ui/catch-input-error';

/** A class list as it was pasted, and the user's corrections to how it is read. */
export class ClassList {
  #text = $state('');
  #choice = $state.raw<ClassChoice>({});
  /** The entries that the user has included or excluded, by their place in the list. */
  #ticks = $state.raw<Readonly<Record<number, boolean>>>({});

  readonly #header = $derived(this.#choice.header);
  readonly #reading = $derived(catchInputError(() => ({ table: readClassTable(this.#text, this.#header) })));
  readonly table = $derived(this.#reading.table);
  readonly columns = $derived(this.#choice.columns ?? this.table?.nameColumns ?? []);
  readonly isRunTogether = $derived(this.#choice.isRunTogether ?? this.table?.isRunTogether ?? false);
  readonly entries = $derived(
    (this.table ? entriesOf(this.table, this.#choice) : []).map((entry, i) => ({
      ...entry,
      isTicked: this.#ticks[i] ?? !entry.whyLeftOut,
    })),
  );
  readonly #checked = $derived(
    catchInputError(() => ({
      names: checkedNames(this.entries.flatMap(({ name, isTicked }) => (isTicked ? name : []))),
    })),
  );
  /** The list is empty while the text cannot be read. */
  readonly names = $derived(this.#checked.names ?? []);
  readonly problem = $derived(this.#reading.problem ?? this.#checked.problem);
  readonly isBlank = $derived(this.#text.trim() === '');

  readonly work = textPiece(
    'class list',
    () => this.#text,
    (text) => (this.text = text),
  );

  get text(): string {
    return this.#text;
  }
  /** Editing a name keeps the user's corrections. An edit that may move rows or columns clears them. */
  set text(text: string) {
    const [before, count] = [this.table, this.entries.length];
    this.#text = text;
    const shapeOf = (table?: ClassTable) => `${table?.width} ${table?.headings ?? table?.firstRows[0]}`;
    if (shapeOf(before) !== shapeOf(this.table)) this.#choice = {};
    if (count !== this.entries.length) this.#ticks = {};
  }

  chooseHeader(header: number): void {
    [this.#choice, this.#ticks] = [{ header }, {}];
  }

  chooseColumn(column: number, isChosen: boolean): void {
    const others = this.columns.filter((other) => other !== column);
    this.#choice = { ...this.#choice, columns: isChosen ? [...others, column] : others };
  }

  chooseRunTogether(isRunTogether: boolean): void {
    [this.#choice, this.#ticks] = [{ ...this.#choice, isRunTogether }, {}];
  }

  tick(entry: number, isTicked: boolean): void {
    this.#ticks = { ...this.#ticks, [entry]: isTicked };
  }
}
