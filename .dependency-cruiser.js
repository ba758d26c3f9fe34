// Holds the boundaries that docs/architecture.md describes.
const [core, kit, features, migrations] = ['core', 'kit', 'features', 'migrations'].map(
  (layer) => `^src/lib/${layer}/`,
);

const rule = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });

export default {
  forbidden: [
    rule('core-imports-only-core', { path: core }, { path: '^src/', pathNot: core }),
    rule('core-needs-no-node', { path: core }, { dependencyTypes: ['core'] }),
    rule('svelte-stays-on-the-site', { path: [core, '^src/cli/'] }, { path: ['svelte', '^\\$app/'] }),
    rule('cli-imports-only-core', { path: '^src/cli/' }, { path: '^src/', pathNot: [core, '^src/cli/'] }),
    rule('kit-imports-only-core', { path: kit }, { path: '^src/', pathNot: [kit, core] }),
    rule('features-import-no-pages', { path: features }, { path: '^src/', pathNot: '^src/lib/' }),
    rule(
      'only-the-start-knows-the-past',
      { path: '^src/', pathNot: ['^src/hooks', migrations] },
      { path: migrations },
    ),
    rule(
      'kit-figure-and-text-know-no-subject',
      { path: [kit, `${core}(figure|text|saved)/`] },
      { path: `${core}[^/]+/`, pathNot: `${core}(figure|text|saved)/` },
    ),
    rule(
      'features-meet-at-their-index',
      { path: `${features}([^/]+)/` },
      { path: `${features}[^/]+/`, pathNot: [`${features}$1/`, `${features}[^/]+/index\\.ts$`] },
    ),
    rule('no-circle-of-files', {}, { circular: true }),
    rule('no-circle-of-folders', { path: '^src/' }, { circular: true }, { scope: 'folder' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Kit's own tsconfig.json gives $lib in a way that the cruiser does not follow.
    webpackConfig: { fileName: 'scripts/aliases.js' },
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
  },
};
