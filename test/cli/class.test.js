const assert = require('node:assert/strict');
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { cow, cowJson } = require('../support/cli');
const { KNOWN } = require('../support/faults');
const { tempFolder } = require('../support/files');
const { solution } = require('../support/solutions');

const SWAPPED = solution('py', 'poj', KNOWN['N and K swapped'].py);
const leavingMark = (path) => `open(${JSON.stringify(path)}, 'w')\n`;

describe('stress on many solutions', () => {
  it('gives each its own judge and row', () => {
    const cwd = tempFolder({
      'class/ann/main.py': SWAPPED,
      'class/bo/main.py': solution('py', 'boj13549'),
      'class/cy/main.py': 'print(',
      'class/.venv/lib/x.py': '',
    });
    const { stdout, status } = cow(['stress', 'class', '--seconds', '3'], { cwd });
    const rows = stdout.split('\n').map((row) => row.split(/ {2,}/));
    assert.deepEqual(rows[0], ['File', 'Judge', 'Verdict', 'Failing input', 'Cause']);
    assert.deepEqual(rows[1].slice(0, 3), ['class/ann/main.py', "POJ's rules", 'WA']);
    assert.match(rows[1][4], /N and K are swapped/);
    assert.deepEqual(rows[2].slice(0, 3), ['class/bo/main.py', 'Baekjoon 13549', 'AC']);
    assert.deepEqual([rows[3][2], rows[4], status], ['CE', ['1 passed, 2 failed.'], 1]);
  });

  it("runs only what is known to be ours, when other problems' solutions are there", () => {
    const mark = join(tempFolder(), 'was-run');
    const names = ['1000.py', '3278.py', 'a.py', 'poj3278.kt'];
    const cwd = tempFolder({
      ...Object.fromEntries(names.map((name) => [name, leavingMark(mark)])),
      '3278.py': SWAPPED,
    });
    for (const operands of [['.'], names, ['.', '--judge', 'poj']]) {
      const { solutions, skipped } = cowJson(['stress', ...operands], { cwd });
      assert.deepEqual(
        solutions.map(({ file, judge, verdict }) => [file, judge, verdict]),
        [['3278.py', 'poj', 'WA']],
      );
      assert.deepEqual(
        skipped.map(({ file }) => file),
        ['1000.py', 'a.py', 'poj3278.kt'],
      );
    }
    assert.ok(!existsSync(mark));
  });

  it('goes on past a solution that cannot be run, and says so in its status', () => {
    const cwd = tempFolder({ 'a.c': solution('c'), 'b.py': SWAPPED });
    const { solutions, status } = cowJson(['stress', '.', '--tool', 'no-such-tool'], { cwd });
    assert.deepEqual(
      [solutions.map(({ error }) => /no-such-tool/.test(error)), status],
      [[true, true], 2],
    );
  });

  it('says when a failing program may be for another problem', () => {
    const cwd = tempFolder({ 'sum.py': 'print(sum(map(int, input().split())))' });
    assert.match(cow(['stress', '.'], { cwd }).stdout, /Nothing shows that it is written for this/);
  });

  it('refuses a folder with no solution', () => {
    const { stderr, status } = cow(['stress', '.'], { cwd: tempFolder({ '1000.py': '' }) });
    assert.deepEqual([/No solution to this problem/.test(stderr), status], [true, 2]);
  });
});
