/** Computes `of` once for each value. That is safe because the core's values never change. */
export function remembered<Key extends object, Result>(of: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, of(key));
    return results.get(key) as Result;
  };
}
