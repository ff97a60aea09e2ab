const esbuild = require('esbuild');
const { version } = require('./package.json');

const node = { platform: 'node', target: 'node20', format: 'cjs' };
const browser = { platform: 'browser', target: 'es2023' };

const BUNDLES = {
  extension: { ...node, entry: 'src/extension.ts' },
  web: { ...browser, format: 'cjs', entry: 'src/extension.web.ts' },
  webview: { ...browser, format: 'iife', entry: 'src/webview/main.ts' },
  cli: { ...node, entry: 'src/cli/main.ts', banner: { js: '#!/usr/bin/env node' } },
  janitor: { ...node, entry: 'src/runner/janitor.ts' },
};

const debug = process.argv.includes('--debug');

const builds = Object.entries(BUNDLES).map(([name, { entry, ...target }]) =>
  esbuild.build({
    ...target,
    entryPoints: [entry],
    outfile: `dist/${name}.js`,
    absWorkingDir: __dirname,
    bundle: true,
    external: ['vscode'],
    define: { VERSION: JSON.stringify(version) },
    minify: !debug,
    sourcemap: debug,
    logLevel: 'warning',
  }),
);
// esbuild has printed the errors already.
Promise.all(builds).catch(() => process.exit(1));
