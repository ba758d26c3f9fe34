import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, mergeConfig } from 'vite';
import { isOffline } from './svelte.config.js';

/** KaTeX offers each font in three formats, and every browser that runs the site reads the smallest. */
const woff2Only = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('katex.min.css') ? css.replace(/,url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, '') : undefined,
};

const site = {
  plugins: [woff2Only, sveltekit()],
  define: { __HAS_OFFLINE_COPY__: !isOffline },
  worker: { format: 'es' },
  build: {
    // For older targets the build rewrites light-dark(), and the theme button stops working.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'LICENSES.txt' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};

// A page at file:// may load no other file, and may not start a module as a worker.
const oneFile = {
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  worker: { format: 'iife' },
  build: {
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: 3000,
    // Only Vite's preloader reads import.meta, and one file has nothing to preload.
    rolldownOptions: { checks: { emptyImportMeta: false } },
  },
};

export default defineConfig(isOffline ? mergeConfig(site, oneFile) : site);
