// A right program that writes the places of a letter as bits, and sorts the families.
export function start(list, length) {
  let words = list.filter((word) => word.length === length);
  const cells = Array(length).fill('-');
  let misses = 0;
  return (letter) => {
    const families = [];
    for (const word of words) {
      let bits = 0;
      let count = 0;
      for (let i = length - 1; i >= 0; i--) {
        bits *= 2;
        if (word[i] === letter) {
          bits += 1;
          count++;
        }
      }
      const found = families.find((family) => family.bits === bits);
      if (found) found.words.push(word);
      else families.push({ bits, count, words: [word] });
    }
    families.sort((a, b) => b.words.length - a.words.length || a.count - b.count || b.bits - a.bits);
    const kept = families[0];
    for (let i = 0; i < length; i++) {
      if ((kept.bits >> i) % 2 === 1) cells[i] = letter;
    }
    if (kept.count === 0) misses += 1;
    words = kept.words;
    return `${cells.join('')} ${misses}`;
  };
}
