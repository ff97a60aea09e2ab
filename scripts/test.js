// Runs every check and suite, or the ones named: npm test -- unit ui
const {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { runTests } = require('@vscode/test-electron');
const { inRoot, packageExtension, run } = require('./lib/system');
const tools = require('./lib/tools');

const node = (script, ...args) => void run(process.execPath, [inRoot(script), ...args]);
const mocha = (files, timeout) =>
  node(
    'node_modules/mocha/bin/mocha.js',
    '--require=./test/support/typescript.js',
    `--timeout=${timeout}`,
    '--slow=60000',
    '--fail-zero',
    '--forbid-only',
    '--exit',
    files,
  );

async function inHost({ path, isCodeServer }) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'cow-host-')));
  const workspace = join(home, 'two-roots.code-workspace');
  const folders = ['first', 'second'].map((name) => ({ path: join(home, name) }));
  folders.forEach((folder) => mkdirSync(folder.path));
  writeFileSync(workspace, JSON.stringify({ folders }));
  try {
    await runTests({
      vscodeExecutablePath: isCodeServer ? inRoot('scripts/lib/codeServerAsDesktop.js') : path,
      extensionDevelopmentPath: inRoot(),
      extensionTestsPath: inRoot('test/host/index.js'),
      extensionTestsEnv: { CODE_SERVER: path },
      launchArgs: [
        workspace,
        `--user-data-dir=${join(home, 'user')}`,
        `--extensions-dir=${join(home, 'extensions')}`,
      ],
    });
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The workbench can lose a click or a key to a change of focus, so a file gets one more, fresh, try. */
function inBrowser() {
  packageExtension();
  const retried = [];
  for (const name of readdirSync(inRoot('test/ui')).filter((file) => file.endsWith('.test.js'))) {
    try {
      mocha(`test/ui/${name}`, 120_000);
    } catch {
      console.log(`${name} failed. Trying it once more.`);
      retried.push(name);
      mocha(`test/ui/${name}`, 120_000);
    }
  }
  return retried.length > 0
    ? `passed, but only at the second try: ${retried.join(', ')}`
    : undefined;
}

/** `needs` finds what a suite runs on, and its result is passed to `run`. */
const SUITES = {
  lint: {
    run() {
      node('node_modules/prettier/bin/prettier.cjs', '--check', '.');
      node('node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.');
      node('node_modules/typescript/bin/tsc', '--noEmit');
    },
  },
  unit: { run: () => mocha('test/unit/*.test.js', 60_000) },
  cli: { needs: tools.ensureCompilers, run: () => mocha('test/cli/*.test.js', 180_000) },
  host: { needs: () => (tools.ensureCompilers(), tools.findVsCode()), run: inHost },
  oldest: { needs: () => (tools.ensureCompilers(), tools.findOldestVsCode()), run: inHost },
  ui: {
    needs: () => [tools.ensureCompilers(), tools.findCodeServer(), tools.findChromium()],
    run: inBrowser,
  },
};

async function outcomeOf({ needs, run }) {
  let found;
  try {
    found = await needs?.();
  } catch (error) {
    return `${process.env.CI ? 'FAILED' : 'SKIPPED'}: it cannot start. ${error.message}`;
  }
  try {
    return (await run(found)) ?? 'passed';
  } catch (error) {
    return `FAILED: ${error.message}`;
  }
}

async function main(names) {
  const unknown = names.find((name) => !SUITES[name]);
  if (unknown) {
    throw new Error(
      `There is no suite "${unknown}". The suites are: ${Object.keys(SUITES).join(', ')}.`,
    );
  }
  node('esbuild.js');
  const outcomes = [];
  for (const name of names) {
    console.log(`\n== ${name} ==`);
    outcomes.push(await outcomeOf(SUITES[name]));
  }
  console.log(`\n${names.map((name, index) => `${name}: ${outcomes[index]}`).join('\n')}`);
  process.exitCode = outcomes.some((outcome) => outcome.startsWith('FAILED')) ? 1 : 0;
}

main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
