const { spawnSync } = require('node:child_process');
const { inRoot } = require('../../scripts/lib/system');

const CLI = inRoot('dist', 'cli.js');

function cow(args, { nodeArgs = [], ...options } = {}) {
  const result = spawnSync(process.execPath, [...nodeArgs, CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    input: '',
    ...options,
  });
  if (result.error && result.error.code !== 'EPIPE') throw result.error;
  return result;
}

function cowJson(args, options) {
  const { stdout, status } = cow([...args, '--json'], options);
  return { ...JSON.parse(stdout), status };
}

module.exports = { CLI, cow, cowJson };
