const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { chmodSync, readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { CLI, cow, cowJson } = require('../support/cli');
const { KNOWN } = require('../support/faults');
const { tempFolder } = require('../support/files');
const { endlessSolution, processesMentioning } = require('../support/processes');
const { solution } = require('../support/solutions');
const { eventually } = require('../support/waiting');

const SAMPLE = { '1.in': '5 17\n' };
const run = (name, text, files, ...args) =>
  cowJson(['test', name, '.', ...args], { cwd: tempFolder({ [name]: text, ...files }) });

describe('test', () => {
  it('judges by its own answer where there is no answer file', () => {
    const swapped = solution('c', 'poj', KNOWN['N and K swapped'].all);
    const { status, tests } = run('a.c', swapped, {
      ...SAMPLE,
      '1.out': '4\n',
      '10.in': '6 3\n',
      '2.in': '0 0\n',
    });
    assert.deepEqual(
      [status, tests.map(({ file, verdict }) => `${file} ${verdict}`)],
      [1, ['1.in AC', '2.in AC', '10.in WA']],
    );
    assert.deepEqual([tests[2].expected, tests[2].actual], ['3\n', '1\n']);
  });

  it('blames a wrong answer file and an invalid input on the files', () => {
    const { status, passed, failed, problems } = run('a.py', solution('py'), {
      ...SAMPLE,
      '1.out': '5\n',
      '2.in': '5 100001\n',
    });
    assert.deepEqual(
      [status, passed, failed, problems.map(({ file }) => file).sort()],
      [1, 1, 0, ['1.out', '2.in']],
    );
  });

  it('feeds the strict form of a loose file', () => {
    const picky = solution('py', 'poj', ['sys.stdin.read().split()', "input().split(' ')"]);
    assert.equal(run('a.py', picky, { '1.in': '\ufeffSample Input\r\n5,  17' }).verdict, 'AC');
  });

  it("gives a one-pair judge's solution one pair at a time", () => {
    const [onePair, files] = [
      'n, k = map(int, input().split())\nprint(n - k)',
      { '1.in': '6 3\n9 1\n' },
    ];
    assert.equal(run('a.py', onePair, files, '--judge', 'poj').verdict, 'AC');
    assert.equal(
      run('a.py', onePair, { '1.in': '6 3\n5 17\n' }, '--judge', 'poj').tests[0].input,
      '5 17\n',
    );
    assert.match(
      run('a.py', onePair, files).tests[0].reason,
      /ends too soon.*written for one pair/,
    );
    assert.equal(run('a.py', onePair, files, '--judge', 'hdu').verdict, 'WA');
  });

  it('reports a compile error once', () => {
    const { status, verdict, line, passed } = run('a.c', 'int main() {\n  return x;\n}\n', SAMPLE);
    assert.deepEqual([status, verdict, line, passed], [1, 'CE', 2, 0]);
  });
});

describe('the runner', () => {
  const VERDICTS = [
    ['TLE', /after 0.3 s/, 'while True: pass', '--time-limit', '0.3'],
    ['MLE', /more than 100 MB/, 'a = []\nwhile True: a.append([0] * 999)', '--memory-limit', '100'],
    [
      'MLE',
      /more than 128 MB/,
      "import subprocess, sys\nsubprocess.run([sys.executable, '-c', 'a = []\\nwhile True: a.append([0] * 999)'])",
    ],
    ['OLE', /more than 8 MB/, "while True: print('4' * 999)"],
    [
      'OLE',
      /more than 8 MB/,
      "file = open('catchcow.out', 'w')\nwhile True: file.write('4' * 999)",
    ],
    ['RE', /exit code 3/, 'print(4)\nraise SystemExit(3)'],
    ['RE', /ZeroDivisionError/, "import sys\nprint('x' * 9999999, file=sys.stderr)\n1 / 0"],
    ['WA', /ends too soon/, 'pass'],
  ];
  for (const [verdict, reason, text, ...args] of VERDICTS) {
    it(`gives ${verdict} with the reason ${reason}`, () => {
      const [result] = run('a.py', text, SAMPLE, ...args).tests;
      assert.equal(result.verdict, verdict);
      assert.match(result.reason, reason);
    });
  }

  it('forgives a time-out that does not happen again', () => {
    const marker = JSON.stringify(join(tempFolder(), 'warm'));
    const coldStart = solution('py', 'poj', [
      '# start',
      `import os, time\nif not os.path.exists(${marker}): os.mkdir(${marker}); time.sleep(99)`,
    ]);
    assert.equal(run('a.py', coldStart, SAMPLE, '--time-limit', '2').verdict, 'AC');
  });

  it('keeps a wrong answer that it meets during a false time-out', () => {
    const marker = JSON.stringify(join(tempFolder(), 'stalled'));
    const stall = `if (n, k) == (99999, 100000) and not os.path.exists(${marker}): os.mkdir(${marker}); time.sleep(99)`;
    const text = solution('py', 'poj', [
      '# start',
      'import os, time',
      '# before',
      `${stall}\n    if n == k == 99999: return 7`,
    ]);
    const report = cowJson(['stress', 'a.py', '--time-limit', '2'], {
      cwd: tempFolder({ 'a.py': text }),
    });
    assert.deepEqual(
      [report.verdict, report.input, report.inputsTried < 100],
      ['WA', '99999 99999\n', true],
    );
  });

  it("takes limits from the judge, with the language's allowance", () => {
    const cwd = tempFolder({ 'a.c': 'int main() {}', 'a.py': '' });
    const limits = (...args) => cowJson(['stress', ...args], { cwd }).limits;
    assert.deepEqual(limits('a.c', '--judge', 'hdu'), { seconds: 2, megabytes: 32 });
    assert.deepEqual(limits('a.py', '--judge', 'luogu'), { seconds: 6, megabytes: 320 });
  });

  it('passes each flag whole', () => {
    const text = '#include <stdio.h>\nint main() { printf("%d", SUM); }';
    assert.equal(run('a.c', text, SAMPLE, '--flag=-DSUM=1 + 3').verdict, 'AC');
  });

  it('names the real cause when the tool is missing or refuses a flag', () => {
    const missing = run('a.c', solution('c'), SAMPLE, '--tool', 'no-such-compiler');
    assert.deepEqual(
      [missing.status, /No C toolchain.*no-such-compiler/.test(missing.error)],
      [2, true],
    );
    const refused = run('a.c', solution('c'), SAMPLE, '--flag=--no-such-flag');
    assert.deepEqual([refused.status, /no-such-flag/.test(refused.error)], [2, true]);
  });

  it('says when sanitizers are missing, and goes on', () => {
    const script =
      '#!/bin/sh\ncase "$*" in *sanitize*) echo "cannot find -lasan" >&2; exit 1;; esac\nexec gcc "$@"\n';
    const cwd = tempFolder({ 'a.c': solution('c'), 'plain-gcc': script });
    chmodSync(join(cwd, 'plain-gcc'), 0o755);
    const notes = (...args) => cowJson(['stress', 'a.c', '--seconds', '3', ...args], { cwd });
    const without = notes('--tool', './plain-gcc');
    assert.deepEqual(
      [without.verdict, /Sanitizers are not available/.test(without.notes)],
      ['AC', true],
    );
    assert.doesNotMatch(notes().notes.join(), /Sanitizers are not available/);
  });
});

describe('the runner leaves no process and no file', () => {
  function setUp() {
    const note = join(tempFolder(), 'note');
    const temp = tempFolder();
    const cwd = tempFolder({ 'a.py': endlessSolution(note), ...SAMPLE });
    const assertClean = () =>
      eventually(() => assert.deepEqual([processesMentioning(temp), readdirSync(temp)], [[], []]));
    return { note, temp, assertClean, options: { cwd, env: { ...process.env, TMPDIR: temp } } };
  }

  it('after a time-out', async () => {
    const { note, temp, assertClean, options } = setUp();
    assert.match(cow(['test', 'a.py', '.', '--time-limit', '1'], options).stdout, /^TLE/);
    assert.ok(readFileSync(note, 'utf8').startsWith(temp));
    await assertClean();
  });

  for (const [signal, status] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ]) {
    it(`after ${signal}`, async () => {
      const { note, temp, assertClean, options } = setUp();
      const child = spawn(process.execPath, [CLI, 'stress', 'a.py', '--time-limit', '200'], {
        ...options,
        stdio: 'ignore',
      });
      await eventually(() => readFileSync(note));
      assert.ok(
        processesMentioning(temp).length >= 3,
        'the janitor, the solution and its child are running',
      );
      child.kill(signal);
      assert.equal((await once(child, 'exit'))[0], status);
      await assertClean();
    });
  }
});
