// Builds the whole site as one HTML file, and puts it into dist/site for download.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

process.env.HANGMAN_OFFLINE = '1';
await build({ logLevel: 'warn' });

const read = (name) => readFileSync(`dist/offline/${name}`, 'utf8');
const icon = `data:image/svg+xml,${encodeURIComponent(read('favicon.svg'))}`;
// The word list and the libraries may be passed on only with their notices.
const notices = ['SCOWL-NOTICE.txt', 'LICENSES.txt'].map(read).join('\n').replaceAll('-->', '-- >');

/** Runs in the browser. Kit's script must stand in the same place, since it draws the site into its parent. */
const UNPACK = `async (packed, place) => {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const script = document.createElement('script');
  script.textContent = await new Response(unpacked).text();
  if (document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  // A page at file:// cannot read its own file, so this is the last chance to note what that holds.
  window.offlineHtml = '<!doctype html>' + document.documentElement.outerHTML;
  place.replaceWith(script);
}`;

/** Compresses the site's script, the last one on the page, to less than half its size. */
function withPackedScript(page) {
  const start = page.indexOf('<script>', page.indexOf('</noscript>')) + '<script>'.length;
  const end = page.lastIndexOf('</script>');
  const packed = gzipSync(page.slice(start, end), { level: 9 }).toString('base64');
  return `${page.slice(0, start)}(${UNPACK})('${packed}', document.currentScript);${page.slice(end)}`;
}

// The site fills this with the user's lecture when it hands out a copy.
const holder = '<script type="application/json" id="held-lecture"></script>';
const page = withPackedScript(read('index.html').replace('./favicon.svg', icon));
const end = page.lastIndexOf('</body>');
writeFileSync(
  'dist/site/evil-hangman-lab.html',
  `${page.slice(0, end)}${holder}\n<!--\n${notices}\n-->\n${page.slice(end)}`,
);
rmSync('dist/offline', { recursive: true });
