// Opens VS Code with the extension and the examples folder.
const { spawn } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { startCodeServer } = require('./lib/codeServer');
const { findProgram, inRoot, packageExtension, run } = require('./lib/system');
const { findVsCode } = require('./lib/tools');

async function main() {
  const { path, isCodeServer } = await findVsCode();
  const home = inRoot('.vscode-test', 'start');
  const examples = inRoot('examples');
  if (!isCodeServer) {
    run(process.execPath, ['esbuild.js']);
    run(path, [
      `--extensionDevelopmentPath=${inRoot()}`,
      `--user-data-dir=${join(home, 'user')}`,
      examples,
    ]);
    return;
  }

  // This editor has a terminal and stays open, so it keeps its password.
  const { url } = await startCodeServer(path, {
    home,
    extensions: [packageExtension()],
    args: ['--disable-workspace-trust', examples],
  });
  const password = /^password: (.*)$/m.exec(readFileSync(join(home, 'config.yaml'), 'utf8'))[1];
  console.log(
    `VS Code is at ${url}/\nPassword: ${process.env.PASSWORD ?? password}\nPress Ctrl-C to stop it.`,
  );
  const opener =
    process.platform === 'darwin' ? 'open' : process.env.DISPLAY && findProgram('xdg-open');
  if (opener) spawn(opener, [url], { stdio: 'ignore', detached: true }).unref();
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
