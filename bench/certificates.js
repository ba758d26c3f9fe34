// Writes and checks a certificate for each length of a word list, longest first.
//   npm run bench -- certificates [WORDS] [--cap SECONDS]
import { readFileSync } from 'node:fs';
import { range, sort } from 'd3-array';
import { certify, checkCertificate, englishDictionary, readWordList } from '../dist/index.js';
import { fileAndCap, timed } from './measure.js';

const { file, cap } = fileAndCap(20);
const byLength = file
  ? readWordList(readFileSync(file, 'utf8')).byLength
  : range(2, 13).map((length) => [length, englishDictionary('everyday', length)]);

console.log(`CPU seconds; "write" includes solving, and is stopped at ${cap} s.`);
console.log(['setter', 'length', 'words', 'W', 'kB', 'write', 'check'].join('\t'));
for (const setter of ['optimal', 'greedy']) {
  for (const [length, dictionary] of sort(byLength, ([length]) => -length)) {
    const { lower, upper, exact, certificate, reason, seconds } = timed(() =>
      certify(dictionary, { setter, timeLimit: cap }),
    );
    const row = [setter, length, dictionary.words.length, exact ? lower : `${lower}–${upper}`];
    if (certificate === null) {
      console.log([...row, '-', seconds.toFixed(2), reason].join('\t'));
      // Against greedy, shorter words only take longer.
      if (setter === 'greedy') break;
      continue;
    }
    const verdict = timed(() => checkCertificate(dictionary, certificate));
    if (verdict.misses !== lower) throw new Error(`Length ${length} is not proved. ${verdict.reason}`);
    const kilobytes = Math.ceil(Buffer.byteLength(certificate) / 1000);
    console.log([...row, kilobytes, seconds.toFixed(2), verdict.seconds.toFixed(2)].join('\t'));
  }
}
