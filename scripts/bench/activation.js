const { readFileSync, rmSync } = require('node:fs');
const { join } = require('node:path');
const manifest = require('../../package.json');
const { packageStandIn } = require('../../test/support/extensions');
const { eventually, sleep } = require('../../test/support/waiting');
const { Workbench } = require('../../test/support/workbench');
const { inRoot } = require('../lib/system');
const { median, report } = require('./measure');

const ROUNDS = 9;
const START_UP_MS = 4000;

/** As "Show Running Extensions" gives it: loading the code and calling `activate`. */
async function measure(bench, name, afterReload) {
  const timeOf = (extension) =>
    eventually(async () => {
      const row = bench.page.locator('.runtime-extensions-editor .monaco-list-row', {
        hasText: extension,
      });
      return Number(/Activation: (\d+)ms/.exec(await row.innerText())[1]);
    });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await bench.reload();
    await afterReload();
    await bench.command('Developer: Show Running Extensions');
    rounds.push([await timeOf('Catch That Cow'), await timeOf('Nothing At All')]);
    await bench.command('View: Close All Editors');
  }
  const [ours, empty] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  report(
    name,
    `${ours} ms`,
    `${empty} ms, an empty extension`,
    `${ours - empty} ms more`,
    '< 20 ms more',
    ours - empty < 20,
  );
}

module.exports = async () => {
  // A window asks for plain text as it starts, and then each extension's time holds all the others'.
  const activationEvents = manifest.activationEvents.filter((event) => !/plaintext/.test(event));
  const own = await packageStandIn(
    'own',
    {
      displayName: 'Catch That Cow',
      main: 'main.js',
      activationEvents,
      contributes: { commands: manifest.contributes.commands },
    },
    {
      'main.js': readFileSync(inRoot('dist/extension.js')),
      'package.nls.json': readFileSync(inRoot('package.nls.json')),
    },
  );
  const contributes = { commands: [{ command: 'empty.run', title: 'Do Nothing' }] };
  const empty = await packageStandIn(
    'empty',
    { displayName: 'Nothing At All', main: 'main.js', activationEvents, contributes },
    {
      'main.js':
        "const vscode = require('vscode'); exports.activate = () => void vscode.commands.registerCommand('empty.run', () => {});",
    },
  );
  const bench = await Workbench.open({
    files: { 'a.in': '5 17\n' },
    own,
    extensions: [empty],
    viewport: { width: 1400, height: 1400 },
  });
  try {
    await measure(bench, 'Activation, while the window starts', () => sleep(START_UP_MS));
    rmSync(join(bench.folder, 'a.in'));
    await measure(bench, 'Activation, by a command', async () => {
      await sleep(START_UP_MS);
      await bench.command('Do Nothing');
      await bench.command('Catch That Cow: Turn On Checking in This Folder');
    });
  } finally {
    await bench.close();
  }
};
