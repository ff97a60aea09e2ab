// Lets tests require the TypeScript source as it is.
const { readFileSync } = require('node:fs');
const { transformSync } = require('esbuild');

require.extensions['.ts'] = (module, path) => {
  const options = {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcemap: 'inline',
    sourcefile: path,
  };
  module._compile(transformSync(readFileSync(path, 'utf8'), options).code, path);
  // esbuild exports through getters, which make the source's inner loops many times slower.
  module.exports = { __esModule: true, ...module.exports };
};
process.setSourceMapsEnabled(true);
