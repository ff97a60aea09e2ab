const assert = require('node:assert/strict');
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { KNOWN } = require('../support/faults');
const { solution } = require('../support/solutions');
const { eventually } = require('../support/waiting');
const { Workbench } = require('../support/workbench');

const SWAPPED = solution('c', 'poj', KNOWN['N and K swapped'].all);

describe('from a failing input to a pass', () => {
  let bench;
  before(async () => {
    bench = await Workbench.open({
      files: {
        'cow.c': SWAPPED,
        'class/1000.py': 'print(sum(map(int, input().split())))',
        'class/ann/3278.c': SWAPPED,
        'class/bo/3278.c': 'int main() { return }',
        'class/bo/tests/1.in': '5 17\n',
      },
    });
  });
  beforeEach(() => bench.command('File: Focus on Files Explorer'));
  after(() => bench?.close());

  const test = (name) => bench.page.locator('.test-explorer').getByRole('treeitem', { name });

  it('a finding goes out of date, also after a reload, and Try Again starts with its input', async () => {
    await bench.rightClick(bench.item('cow.c'), 'Find a Failing Input');
    await bench.shows('#finding', /cow.c: Wrong answer/);
    const input = (await bench.panel.locator('.comparison pre').first().innerText()).trim();
    await bench.reload();
    await bench.shows('#finding', /cow.c: Wrong answer/);
    writeFileSync(join(bench.folder, 'cow.c'), solution('c'));
    await bench.shows('#out-of-date', /^Out of date/);
    await bench.press('Try Again');
    await bench.shows('#retried', `✓ ${input} now passes.`);
    await bench.toast(/cow.c: .*tried/).waitFor();
    await bench.shows('#finding', /^cow.c: No failing input found[^]*now passes[^]*Judge: POJ/);
    assert.ok(await bench.panel.locator('#answer').isHidden());
    assert.deepEqual(await bench.accessibilityViolations(), []);
  });

  it('a folder gives a table, after saying how many programs it will run', async () => {
    await bench.rightClick(bench.item('class'), 'Find a Failing Input');
    const dialog = bench.page.locator('.monaco-dialog-box', {
      hasText: /Run 2 programs.*Skipped: 1/,
    });
    await dialog.getByRole('button', { name: 'Run' }).click();
    await bench.shows(
      '#table',
      /0 passed, 2 failed. Skipped: 1[^]*ann\/3278.c\s+POJ 3278\s+WA[^]*swapped[^]*bo\/3278.c\s+POJ 3278\s+CE/,
    );
    await bench.press('class/ann/3278.c');
    await bench.shows('#finding', /^class\/ann\/3278.c: Wrong answer/);
    assert.deepEqual(await bench.accessibilityViolations(), []);
  });

  it('each solution keeps its result, and a rerun runs its own source', async () => {
    writeFileSync(join(bench.folder, 'class/bo/3278.c'), solution('c'));
    await bench.command('Testing: Focus on Test Explorer View');
    await test(/^cow.c \(Passed/).waitFor();
    await test(/^class\/bo\/3278.c \(Failed/).waitFor();
    await bench.command('Test: Rerun Failed Tests');
    await test(/^class\/bo\/3278.c \(Passed/).waitFor();
    await test(/^class\/ann\/3278.c \(Failed/).waitFor();
  });

  it('a continuous run hunts again on a save', async () => {
    await bench.command('Test: Start Continuous Run');
    await bench.command('File: Focus on Files Explorer');
    await bench.openFile('cow.c');
    await bench.page.keyboard.type('@');
    await bench.page.keyboard.press('Control+S');
    await bench.command('Testing: Focus on Test Explorer View');
    await eventually(() => test(/^cow.c \(Failed/).waitFor());
  });
});
