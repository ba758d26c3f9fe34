import adapter from '@sveltejs/adapter-static';

/** Set by scripts/build-offline.js, which builds the site a second time as one file. */
export const isOffline = process.env.HANGMAN_OFFLINE === '1';

export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: adapter({ pages: isOffline ? 'dist/offline' : 'dist/site' }),
    output: { bundleStrategy: isOffline ? 'inline' : 'split' },
    // Hash routes let one build work in any folder of a course site, and from a file.
    router: { type: 'hash' },
  },
};
