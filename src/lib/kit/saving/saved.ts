/** How state is written to a link, a file or the browser's storage, and read back. */
import * as v from 'valibot';
import { validated } from '$lib/core/saved/file';
import type { Entry } from '$lib/core/saved/entry';

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** Where a state comes from. An entry of the shelf counts as a file. */
export type Source = 'draft' | 'link' | 'file' | 'example';

/** The saved form of some state: `Json` is what is written, and `Value` is what the schema makes of it. */
export interface SavedForm<Json = unknown, Value = Json> {
  readonly schema: v.GenericSchema<Json, Value>;
  save(): Frozen<Json>;
  /** The part of `save()` that is on the screen, if that is less. A link holds only this. */
  onScreen?(): unknown;
  /** May throw an InputError part way. Only a whole page's form is told the `source`. */
  restore(value: Value, source?: Source): void;
  /** Names what the user has made in it, such as "a game of 3 guesses", so that an earlier state can be told apart. */
  describe?(): readonly string[];
  /** The places in it that can hold the user's own work. See `holding`. */
  readonly pieces?: readonly { readonly piece: Held; readonly path: string; show?(): void }[];
}

/** Where a piece of work is on the site, and how to bring it into view there. */
export interface Place extends Pick<Entry, 'route' | 'path'> {
  show?(): void;
}

/** What a page needs of a `Piece`. */
interface Held {
  keepAt(place: Place): () => void;
  asEntry(place: Place): Entry | undefined;
  showExample(change: () => void): void;
}

/** State that declares its saved form. */
export interface Saveable {
  readonly saved: SavedForm;
}

type Fields = Record<string, v.GenericSchema | SavedForm>;
type SchemaOf<Field> = Extract<
  Field extends { restore: unknown; schema: infer S } ? S : Field,
  v.GenericSchema
>;
type JsonOf<F> = { [Key in keyof F]: v.InferInput<SchemaOf<F[Key]>> };
type ValueOf<F> = { [Key in keyof F]: v.InferOutput<SchemaOf<F[Key]>> };
/** What an owner must have: a property for each field that is only a schema. */
type Properties<F> = {
  [Key in keyof F as F[Key] extends { restore: unknown } ? never : Key]: Frozen<JsonOf<F>[Key]>;
};

interface Hooks<F> {
  before?(value: ValueOf<F>): void;
  after?(value: ValueOf<F>, source?: Source): void;
  /** A name for what the user has made in the owner itself, if anything. */
  describe?(): string | false;
  show?: { [Key in keyof F]?: () => void };
}

/**
 * Declares what `owner` saves. Fields are restored in the order listed, so put each after those it depends on,
 * and put the declaration after the parts that it names.
 *
 * ```ts
 * readonly saved = saved(this, {
 *   d: wholeNumber(1, 9),                  // a schema alone: the property `this.d`
 *   words: this.words.saved,               // a part with a saved form of its own
 *   proof: optional(this.proof.saved),     // a part that a link may leave out
 *   drawing: field(                        // anything private, converted or checked
 *     SavedDrawing,
 *     () => saveDrawing(this.#drawing),
 *     (drawing) => {
 *       requireFit(isRegular(drawing.graph, 3), 'the graph');
 *       this.#drawing = drawing;
 *     },
 *   ),
 * });
 * ```
 *
 * `before` and `after` see all the fields, for a check or a reset that concerns several. `show` brings a field
 * into view, as by choosing its tab, when work from the shelf is opened in it.
 */
export function saved<F extends Fields>(
  owner: NoInfer<Properties<F>>,
  fields: F,
  { before, after, show, describe }: NoInfer<Hooks<F>> = {},
): SavedForm<JsonOf<F>, ValueOf<F>> {
  const forms = Object.entries(fields).map(
    ([key, entry]) => [key, 'restore' in entry ? entry : property(owner, key, entry)] as const,
  );
  const each = <T>(of: (form: SavedForm) => T) =>
    Object.fromEntries(forms.map(([key, form]) => [key, of(form)]));
  // The types of the keys do not survive Object.entries.
  return {
    schema: v.object(each((form) => form.schema)) as unknown as v.GenericSchema<JsonOf<F>, ValueOf<F>>,
    save: () => each((form) => form.save()) as Frozen<JsonOf<F>>,
    restore(value, source) {
      before?.(value);
      for (const [key, form] of forms) form.restore(value[key]);
      after?.(value, source);
    },
    describe: () => [describe?.() || [], ...forms.map(([, form]) => form.describe?.() ?? [])].flat(),
    pieces: forms.flatMap(([key, form]) =>
      (form.pieces ?? []).map((inner) => ({
        piece: inner.piece,
        path: `/${key}${inner.path}`,
        show: () => (show?.[key]?.(), inner.show?.()),
      })),
    ),
  };
}

/** A value with its own way to be written and restored. Without `restore`, it is left to `before` or `after`. */
export const field = <Json, Value>(
  schema: v.GenericSchema<Json, Value>,
  save: () => NoInfer<Frozen<Json>>,
  restore: (value: NoInfer<Value>) => void = () => {},
): SavedForm<Json, Value> => ({ schema, save, restore });

const property = (owner: Record<string, unknown>, key: string, schema: v.GenericSchema): SavedForm =>
  field(
    schema,
    () => owner[key],
    (value) => (owner[key] = value),
  );

/** A part that is saved only while `isPresent`. Restoring a state that lacks it leaves the part as it is. */
export const optional = <Json, Value>(
  form: SavedForm<Json, Value>,
  isPresent = () => true,
): SavedForm<Json | undefined, Value | undefined> => ({
  schema: v.optional(form.schema),
  save: () => (isPresent() ? form.save() : undefined),
  restore: (value) => value !== undefined && form.restore(value),
  describe: () => (isPresent() && form.describe?.()) || [],
  pieces: form.pieces,
});

/** Declares the pieces of the user's own work that a form holds. The page then keeps them on the shelf. */
export const holding = <Json, Value>(
  form: SavedForm<Json, Value>,
  pieces: Record<string, Held>,
): SavedForm<Json, Value> => ({
  ...form,
  pieces: [
    ...(form.pieces ?? []),
    ...Object.entries(pieces).map(([key, piece]) => ({ piece, path: `/${key}` })),
  ],
});

/** Restores all of `json`, or else throws and leaves the state as it was. */
export function restoreWhole(form: SavedForm, json: unknown, source?: Source): void {
  const value = validated(form.schema, json);
  const before = form.save();
  try {
    form.restore(value, source);
  } catch (error) {
    form.restore(validated(form.schema, before));
    throw error;
  }
}
