const { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { dirname, join } = require('node:path');

const made = [];
process.on('exit', () =>
  made.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })),
);

function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A folder that holds these files until the process ends. */
function tempFolder(files = {}) {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), 'cow-test-'))));
  return writeFiles(made.at(-1), files);
}

module.exports = { tempFolder, writeFiles };
