/** Caches the last result of `make` while the arguments stay equal, so that one solver serves a whole game. */
export function keepLast<Args extends unknown[], Made>(
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  let last: { key: string; made: Made } | undefined;
  return (...args) => {
    // A worker gets a new copy of the arguments each time, so they are compared by value.
    const key = JSON.stringify(args.filter((arg) => arg !== undefined));
    if (last?.key !== key) last = { key, made: make(...args) };
    return last.made;
  };
}
