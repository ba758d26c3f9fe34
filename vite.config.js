import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  worker: { format: 'es' },
  // For older targets the build rewrites light-dark(), and the theme button stops working.
  build: { cssTarget: ['chrome123', 'firefox120', 'safari17.5'], rolldownOptions: { checks: { pluginTimings: false } } },
});
