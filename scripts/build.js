// Builds the site, its offline copy, the command, and the library with its types into dist/.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build as bundle } from 'esbuild';
import { build as buildSite } from 'vite';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const shared = { outdir: 'dist', bundle: true, format: 'esm', packages: 'external' };

rmSync('dist', { recursive: true, force: true });
await buildSite({ logLevel: 'warn' });
// With hash routes Kit links its scripts from the host's root, where a site in a subfolder has none.
const page = 'dist/site/index.html';
writeFileSync(page, readFileSync(page, 'utf8').replaceAll('"/_app/', '"./_app/'));

// In its own process, since the configuration is read once.
execFileSync(process.execPath, ['scripts/build-offline.js'], { stdio: 'inherit' });

execFileSync(process.execPath, [tsc, '--project', 'tsconfig.library.json'], { stdio: 'inherit' });
const subpaths = ['graph', 'hangman', 'reductions', 'rules', 'wordle', 'languages'];
await bundle({
  ...shared,
  entryPoints: ['src/lib/core/index.ts', ...subpaths.map((name) => `src/lib/core/library/${name}.ts`)],
  entryNames: '[name]',
  // The entry points share one copy of the code, so that they all throw the same InputError.
  splitting: true,
  chunkNames: 'chunks/[hash]',
  platform: 'neutral',
});
// Last, since setup.js takes the command's date as that of a finished build.
await bundle({ ...shared, entryPoints: { cli: 'src/cli/main.ts' }, platform: 'node' });
