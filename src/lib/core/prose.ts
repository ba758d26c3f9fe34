// The first use of a locale loads its tables, which is slow on a phone, and a small number needs none.
export const formatNumber = (value: number | bigint): string =>
  /^\d{1,3}$/.test(`${value}`) ? `${value}` : value.toLocaleString('en-GB');

/** "1 word", "2,442 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** "a, b and c", cut to "a, b and 7 more" past `most` items. */
export function listed(items: readonly string[], most = 8): string {
  const parts =
    items.length <= most
      ? items
      : [...items.slice(0, most - 1), `${formatNumber(items.length - most + 1)} more`];
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}
