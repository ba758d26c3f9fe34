import { sveltekit } from '@sveltejs/kit/vite';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, mergeConfig } from 'vite';
import { isOffline } from './svelte.config.js';

/** KaTeX brings each font in three formats, and the offline file would carry them all. Every browser reads the smallest. */
const oneFontFormat = {
  name: 'one-font-format',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('katex.min.css') ? css.replace(/,url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, '') : undefined,
};

/**
 * Pages and the worker import the same tasks, but only the worker runs rules. Without this the offline file would
 * hold the interpreter twice. The worker's build does not use these plugins.
 */
const rulesOnlyInWorker = {
  name: 'rules-only-in-worker',
  apply: 'build',
  load: (id) =>
    id.endsWith('/core/rules/sandbox/rules.ts')
      ? `throw new Error('Only a worker may run a rule.');`
      : undefined,
};

/**
 * Left alone, the bundler makes a file for each set of pages that share some code, and a page fetches well over a
 * hundred. Each layer here is one file instead. It holds these modules and all that they import, except what an
 * earlier layer holds, so layers never import each other in a circle.
 */
const LAYERS = {
  start: [
    /node_modules\/(svelte|@sveltejs\/kit|d3-array)\//,
    /src\/(hooks\.client\.ts|routes\/\+\w+\.svelte)$/,
    /kit\/saving\//,
  ],
  game: [
    /node_modules\/@lucide\//,
    /core\/(figure|text)\//,
    /core\/graph\/(catalogue|non-cubic-examples)\./,
    /core\/reductions\/(argument|clashes|guesses|sentence)\./,
    /core\/reductions\/dominating-set\/(encoding|lemma9-scene|mirror-scene)\./,
    /kit\/(import|match|query|timeline)\//,
    /kit\/scene\/(Legend|SmallScene|StillScene)\./,
    /kit\/ui\/(?!Maths|TextWithFormulas|Value\.|VerdictCard|set-formula)/,
    /features\/(hangman\/(?!index)|reduction\/(WordTable|argument\/cursor)\.|shelf\/FromShelf\.)/,
  ],
  formulas: [/kit\/ui\/(TextWithFormulas|VerdictCard)\./],
  reduction: [/features\/dominating-set\/(stages|GraphMirror)\./],
  canvas: [/kit\/scene\/GraphCanvas\./],
};

const groups = Object.entries(LAYERS).map(([name, modules]) => ({
  name,
  test: (id) => modules.some((pattern) => pattern.test(id.replaceAll('\\', '/'))),
}));

const site = {
  plugins: [oneFontFormat, rulesOnlyInWorker, sveltekit()],
  worker: { format: 'es' },
  build: {
    target: browserslistToEsbuild(),
    license: { fileName: 'LICENSES.txt' },
    // These two are advice on speed. The second is set off by the slides that features export for the lecture.
    rolldownOptions: { checks: { pluginTimings: false, ineffectiveChunkOptimization: false } },
  },
};

// A page at file:// may load no other file, and may not start a module as a worker.
const oneFile = {
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  worker: { format: 'iife' },
  build: {
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: 8000,
    // Only Vite's preloader reads import.meta, and one file has nothing to preload.
    rolldownOptions: { checks: { emptyImportMeta: false } },
  },
};

const inLayers = { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } };

export default defineConfig(mergeConfig(site, isOffline ? oneFile : inLayers));
