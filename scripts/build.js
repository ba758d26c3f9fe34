// Builds the site and the command into dist/.
import { rmSync } from 'node:fs';
import { build as bundle } from 'esbuild';
import { build as buildSite } from 'vite';

rmSync('dist', { recursive: true, force: true });
await buildSite({ logLevel: 'warn' });
await bundle({
  entryPoints: { cli: 'src/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
