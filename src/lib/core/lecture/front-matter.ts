/** The little of YAML that the top of a lecture's file needs. */

export interface Field {
  readonly name: string;
  /** What follows the colon, with any lines that continue it. */
  readonly value: string;
  /** As it was written. */
  readonly text: string;
}

export const fieldsOf = (frontMatter: string): Field[] =>
  frontMatter
    .split(/\n(?=[\w-]+[ \t]*:)/)
    .filter(Boolean)
    .map((text) => {
      const [, name = '', value = ''] = /^([\w-]+)[ \t]*:([^]*)/.exec(text) ?? [];
      return { name: name.toLowerCase(), value: value.replace(/^\s*#.*/gm, '').trim(), text };
    });

/** One value, without its quotes or the comment after it. */
export function scalarOf(value: string): string {
  const [, double, single] = /^"((?:\\.|[^"\\])*)"|^'((?:''|[^'])*)'/.exec(value) ?? [];
  return (
    double?.replace(/\\(.)/g, '$1') ?? single?.replaceAll("''", "'") ?? value.replace(/\s+#.*/, '').trim()
  );
}

/** A list, written as `[a, b]`, as `a, b`, or with each item on a line after a dash. */
export const itemsOf = (value: string): string[] =>
  (
    value
      .replace(/^\[([^]*)\](?:\s+#.*)?$/, '$1')
      .replace(/^\s*- /gm, '')
      .match(/"(?:\\.|[^"\\])*"|'(?:''|[^'])*'|[^,\s][^,\n]*/g) ?? []
  ).map(scalarOf);

export const formatItems = (items: readonly string[]): string =>
  `[${items.map((item) => (/^[\p{L}\p{N}][\p{L}\p{N}-]*$/u.test(item) ? item : JSON.stringify(item))).join(', ')}]`;
