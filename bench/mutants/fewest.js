// A right program that counts the words of each pattern, compares in three steps, and then filters the words.
export function start(list, length) {
  let words = list.filter((word) => word.length === length);
  let pattern = '-'.repeat(length);
  let left = 30;
  function patternOf(word, letter) {
    const cells = pattern.split('');
    let at = word.indexOf(letter);
    while (at >= 0) {
      cells[at] = letter;
      at = word.indexOf(letter, at + 1);
    }
    return cells.join('');
  }
  return (letter) => {
    const counts = new Map();
    for (const word of words) {
      const key = patternOf(word, letter);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    let best = '';
    let most = 0;
    let fewest = length;
    for (const [key, count] of counts) {
      const shown = key.split(letter).length - 1;
      const winsTie = shown < fewest || (shown === fewest && key < best);
      if (count > most || (count === most && winsTie)) {
        best = key;
        most = count;
        fewest = shown;
      }
    }
    words = words.filter((word) => patternOf(word, letter) === best);
    pattern = best;
    if (!pattern.includes(letter)) left--;
    return `${pattern} ${30 - left}`;
  };
}
