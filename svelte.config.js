import adapter from '@sveltejs/adapter-static';

export default {
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: adapter({ pages: 'dist/site' }),
    // Hash routes let one build work in any folder of a course site.
    router: { type: 'hash' },
  },
};
