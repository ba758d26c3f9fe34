const conjunction = new Intl.ListFormat('en-GB');

export const formatNumber = (value: number | bigint): string => value.toLocaleString('en-GB');

/** "1 word", "2,442 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** "a, b and c", cut to "a, b and 7 more" past `most` items. */
export function listed(items: readonly string[], most = 8): string {
  if (items.length <= most) return conjunction.format(items);
  return conjunction.format([...items.slice(0, most - 1), `${formatNumber(items.length - most + 1)} more`]);
}
