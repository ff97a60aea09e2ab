const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const NODE = { imports: ['node:*', '**/runner/**'], globals: ['process', 'Buffer', '__dirname'] };
const DOM = { imports: ['**/webview/**'], globals: ['window', 'document'] };
const EDITOR = { imports: ['vscode', '**/editor/**'], globals: [] };
const CLI = { imports: ['**/cli/**'], globals: [] };
const PROTOCOL = { imports: ['**/protocol/**'], globals: [] };

/** Imports point one way. docs/architecture.md has the picture. */
const keepOut = (files, ...worlds) => ({
  files: [files],
  rules: {
    'no-restricted-imports': ['error', { patterns: worlds.flatMap((world) => world.imports) }],
    'no-restricted-globals': ['error', ...worlds.flatMap((world) => world.globals)],
  },
});

module.exports = defineConfig(
  { ignores: ['dist/', '.vscode-test/'] },
  js.configs.recommended,
  { rules: { curly: ['error', 'multi-line'], eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      // Interfaces that are asynchronous elsewhere are met here by methods that happen not to be.
      '@typescript-eslint/require-await': 'off',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  keepOut('src/core/**', NODE, DOM, EDITOR, CLI, PROTOCOL),
  keepOut('src/protocol/**', NODE, DOM, EDITOR, CLI),
  keepOut('src/webview/**', NODE, EDITOR, CLI),
  keepOut('src/runner/**', DOM, EDITOR, CLI, PROTOCOL),
  keepOut('src/cli/**', DOM, EDITOR, PROTOCOL),
  keepOut('src/editor/**', NODE, DOM, CLI),
  keepOut('src/editor/running/**', DOM, CLI),
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
  // These pass functions to a page.
  { files: ['test/{ui,support}/**', 'scripts/**'], languageOptions: { globals: globals.browser } },
);
