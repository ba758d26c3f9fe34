// Builds the whole site as one HTML file, and puts it into dist/site for download.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

process.env.HANGMAN_OFFLINE = '1';
await build({ logLevel: 'warn' });

const read = (name) => readFileSync(`dist/offline/${name}`, 'utf8');
const icon = `data:image/svg+xml,${encodeURIComponent(read('favicon.svg'))}`;
// The word list and the libraries may be passed on only with their notices.
const notices = ['SCOWL-NOTICE.txt', 'LICENSES.txt'].map(read).join('\n').replaceAll('-->', '-- >');

writeFileSync(
  'dist/site/evil-hangman-lab.html',
  `${read('index.html').replace('./favicon.svg', icon)}<!--\n${notices}\n-->\n`,
);
rmSync('dist/offline', { recursive: true });
