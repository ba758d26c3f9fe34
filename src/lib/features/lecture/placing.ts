/** Finds what `::figure name option=value` stands for. */
import type { PlacedFigure } from '$lib/core/document/document';
import { InputError } from '$lib/core/input-error';
import { listed } from '$lib/core/prose';
import type { FigureKind, FigureOptions } from '$lib/features/slides';

/** Case, accents and punctuation do not matter, so "k33" finds K3,3. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const quoted = (names: readonly string[]) =>
  listed(
    names.map((name) => `“${name}”`),
    Infinity,
  );

/** Throws an InputError that lists what there is to choose from. */
export function lookUpFigure(
  catalogue: readonly FigureKind[],
  placed: PlacedFigure,
): { kind: FigureKind; options: FigureOptions } {
  const kind = catalogue.find(({ name }) => plain(name) === plain(placed.name));
  if (!kind) {
    const names = catalogue.map(({ name }) => name);
    throw new InputError(`There is no figure called “${placed.name}”. There are ${listed(names, Infinity)}.`);
  }
  const known = kind.options ?? [];
  const options = Object.entries(placed.options).map(([name, value = '']) => {
    const option = known.find((other) => other.name === name);
    if (!option) {
      const others = known.length > 0 ? quoted(known.map((other) => other.name)) : 'no options';
      throw new InputError(`The figure “${kind.name}” has no option “${name}”. It takes ${others}.`);
    }
    const choice = option.choices.find((other) => plain(other) === plain(value));
    if (!choice)
      throw new InputError(`There is no ${name} “${value}”. The choices are ${quoted(option.choices)}.`);
    return [name, choice];
  });
  return { kind, options: Object.fromEntries(options) };
}
