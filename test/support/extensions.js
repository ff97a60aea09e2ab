// Small extensions that tests install beside ours.
const { join } = require('node:path');
const { createVSIX } = require('@vscode/vsce');
const { tempFolder } = require('./files');

async function packageStandIn(name, manifest, files) {
  const whole = {
    name,
    publisher: 'test',
    version: '1.0.0',
    engines: { vscode: '^1.99.0' },
    ...manifest,
  };
  const cwd = tempFolder({ ...files, 'package.json': JSON.stringify(whole), '.vscodeignore': '' });
  const packagePath = join(cwd, `${name}.vsix`);
  const { log } = console;
  console.log = () => {};
  try {
    await createVSIX({
      cwd,
      packagePath,
      dependencies: false,
      allowMissingRepository: true,
      skipLicense: true,
    });
  } finally {
    console.log = log;
  }
  return packagePath;
}

module.exports = { packageStandIn };
