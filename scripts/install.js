// Installs the dependencies unless they are there already. It needs nothing but Node.js.
const { statSync } = require('node:fs');
const { npm, inRoot } = require('./lib/system');

const changed = (path) => statSync(inRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  npm(['ci', '--include=dev']);
}
