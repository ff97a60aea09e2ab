const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { symlinkSync } = require('node:fs');
const { join } = require('node:path');
const { CLI, cow, cowJson } = require('../support/cli');
const { tempFolder } = require('../support/files');

const check = (files, ...args) => cowJson(['check', '.', ...args], { cwd: tempFolder(files) });
const places = ({ problems }) => problems.map(({ file, code }) => `${file} ${code}`).sort();

describe('check', () => {
  const LAYOUTS = {
    '1.in': '1.out',
    'usaco/catchcow.10.in': 'usaco/catchcow.10.out',
    'usaco/I.1': 'usaco/O.1',
    'test/sample-1.in': 'test/sample-1.out',
    'data/secret/a.in': 'data/secret/a.ans',
    'tests/01': 'tests/01.a',
    '[x] 测试 {a,b}/COW.IN': '[x] 测试 {a,b}/COW.OUT',
    '.hidden/input1.txt': '.hidden/output1.txt',
    'input.txt': 'output.txt',
  };
  const tree = (answer) =>
    Object.fromEntries(
      Object.entries(LAYOUTS).flatMap(([input, output]) => [
        [`3278/${input}`, '5 17\n'],
        [`3278/${output}`, answer],
      ]),
    );

  it('finds the answer file in every layout', () => {
    assert.deepEqual(
      places(check(tree('5\n'))),
      Object.values(LAYOUTS)
        .map((name) => `3278/${name} wrongMinutes`)
        .sort(),
    );
    const { status, inputs, withAnswers } = check(tree(Buffer.from('\ufeff4 \r\n', 'utf16le')));
    assert.deepEqual([status, inputs, withAnswers], [0, 9, 9]);
  });

  it('suggests another judge when most answer files differ', () => {
    const files = { '1.in': '5 17\n', '1.out': '2\n', '2.in': '1 2\n', '2.out': '0\n' };
    const printed = (...args) => cow(['check', '.', ...args], { cwd: tempFolder(files) }).stdout;
    assert.match(printed('--judge', 'poj'), /may be for another judge/);
    assert.doesNotMatch(printed(), /another judge/);
  });

  it("knows a folder's role from inside it", () => {
    const folder = tempFolder({ 'Invalid_Input/1.in': '5 100001\n', 'tests/01': '5 17\n' });
    const inside = (name) => cowJson(['check', '.'], { cwd: join(folder, name) });
    assert.deepEqual([inside('Invalid_Input').invalidOnPurpose, inside('tests').inputs], [1, 1]);
  });

  it('gets through millions of wrong answers in a 256 MB heap', () => {
    const cwd = tempFolder({ '1.in': '0 1\n'.repeat(8e6), '1.out': '2\n'.repeat(8e6) });
    const { status, stderr } = cow(['check', '.'], { cwd, nodeArgs: ['--max-old-space-size=256'] });
    assert.equal(status, 1);
    assert.match(stderr, /not shown: 7,999,900/);
  });

  it('keeps its exit status when its reader leaves', async () => {
    const cwd = tempFolder({ '1.in': '5 17\n', '1.out': '5\n', '2.in': '5 100001\n' });
    for (const args of [
      ['check', '.'],
      ['solve', '2.in', '--json'],
    ]) {
      const child = spawn(process.execPath, [CLI, ...args], {
        cwd,
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      child.stdout.destroy();
      assert.equal((await once(child, 'exit'))[0], 1);
    }
  });

  it('prints findings with their places, then one summary line', () => {
    const cwd = tempFolder({
      't/1.in': '5 17\n',
      't/1.out': '5\n',
      't/2.in': '5 100001\n',
      't/3.in': '',
    });
    const { status, stdout, stderr } = cow(['check', 't'], { cwd });
    assert.equal(status, 1);
    assert.match(
      stderr,
      /^t\/1.out:1:1: error: .*expected 4, found 5.\nt\/2.in:1:3: error: K is above.*\nt\/3.in:1:1: error: There is no input/,
    );
    assert.match(
      stdout,
      /\nChecked 3 inputs, 1 with an answer file. Invalid inputs: 2. Wrong answer files: 1. Judge: POJ's rules, as nothing points to a judge.\n$/,
    );
  });

  it("skips other people's files and says so, unless they are named", () => {
    const files = {
      '1.in': '5 17\n',
      'Makefile.in': 'all:\n',
      'requirements.in': 'requests\n',
      'graph.in': '4 3\n1 2\n2 3\n3 4\n',
      'graph.out': '3\n',
      2024: 'notes',
      '._1.in': '\0\x05\x16\x07',
    };
    const { status, inputs, skipped } = check(files);
    assert.deepEqual([status, inputs, skipped], [0, 1, 3]);
    assert.equal(cow(['check', 'Makefile.in'], { cwd: tempFolder(files) }).status, 1);
  });

  it('applies byte-exact rules only when strict', () => {
    const files = { '1.in': '5 17\r\n', '2.in': '5, 17\n', '3.in': '5 17\n', '3.out': '4' };
    assert.equal(check(files).status, 0);
    const strict = check(files, '--strict');
    assert.deepEqual(
      [strict.status, strict.invalidInputs, places(strict)],
      [1, 2, ['1.in strictLineEnd', '2.in separator', '3.out strictFinalLine']],
    );
  });

  it("expects Kattis's invalid inputs to be invalid", () => {
    const result = check({
      'data/invalid_input/a.in': '5 100001\n',
      'data/invalid_input/b.in': '5  17\n',
      'data/invalid_input/c.in': '5 17\n',
    });
    assert.deepEqual(
      [result.status, result.invalidOnPurpose, places(result)],
      [0, 2, ['data/invalid_input/c.in notInvalid']],
    );
  });

  it('does not blame an answer file for a stray line in its input', () => {
    assert.deepEqual(places(check({ '1.in': '5 17\n6\n6 3\n', '1.out': '4\n3\n' })), [
      '1.in missingK',
    ]);
  });

  it('goes on past an unreadable file and a circular link, and exits with 2', () => {
    const cwd = tempFolder({ '2.in': '5 17\n' });
    symlinkSync('nowhere', join(cwd, '1.in'));
    symlinkSync('.', join(cwd, 'loop'));
    const { status, inputs, errors } = cowJson(['check', '.'], { cwd });
    assert.deepEqual(
      [status, inputs, errors],
      [2, 1, ['1.in: cannot be read: no such file or folder.']],
    );
  });

  it('exits with 2 when there is nothing to check', () =>
    assert.equal(check({ 'a.txt': '' }).status, 2));

  it('notes the faults that the tests would let through', () => {
    const missed = (files) => check(files).faultsLetThrough.map(({ id }) => id);
    assert.ok(missed({ '1.in': '5 17\n' }).includes('swapped'));
    assert.ok(!missed({ '1.in': '5 17\n', '2.in': '6 3\n' }).includes('swapped'));
  });
});
