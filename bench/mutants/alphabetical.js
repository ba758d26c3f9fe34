// A right program that keeps a list of words for each pattern, and a running maximum over the sorted patterns.
export function start(list, length) {
  let words = list.filter((word) => word.length === length);
  let pattern = '-'.repeat(length);
  let misses = 0;
  return (letter) => {
    const families = new Map();
    for (const word of words) {
      let key = '';
      for (let i = 0; i < length; i++) {
        key += word[i] === letter ? letter : pattern[i];
      }
      if (!families.has(key)) families.set(key, []);
      families.get(key).push(word);
    }
    let best = pattern;
    let most = 0;
    for (const key of [...families.keys()].sort()) {
      const size = families.get(key).length;
      if (size > most) {
        most = size;
        best = key;
      }
    }
    if (best === pattern) misses++;
    words = families.get(best);
    pattern = best;
    return `${pattern} ${misses}`;
  };
}
