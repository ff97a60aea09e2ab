const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { CLI, cow, cowJson } = require('../support/cli');
const { tempFolder, writeFiles } = require('../support/files');
const { MARKS, pairs, REPOSITORY } = require('../support/repository');
const { solution } = require('../support/solutions');

const marksOf = ({ problems }) => problems.map(({ file, code }) => `${file} ${code}`).sort();
const inTree = (files, ...args) => cowJson(args, { cwd: tempFolder(files) });

describe('a repository of many problems', () => {
  const cwd = tempFolder(REPOSITORY);

  it('gets no false mark and no missed one', () => {
    const result = cowJson(['check', '.'], { cwd });
    assert.deepEqual([marksOf(result), result.inputs, result.skipped], [MARKS, 8, 9]);
    assert.deepEqual(result.judges.sort(), ['boj12851', 'boj13549', 'hdu', 'luogu']);
    assert.match(
      result.summary,
      /Skipped: 9\. Judge: Luogu P1588, from what the answer files hold; /,
    );
  });

  it('leaves plainly other problems alone under --judge too', () => {
    const files = Object.entries(REPOSITORY).filter(([path]) =>
      /^(백준.Bronze|leetcode|math.gcd|bfs.maze)/.test(path),
    );
    const tree = { ...Object.fromEntries(files), 'cow/1.in': '5\n' };
    assert.deepEqual(marksOf(inTree(tree, 'check', '.', '--judge', 'poj')), ['cow/1.in missingK']);
  });

  it("checks one problem's tests that are pointed at, whatever they hold", () =>
    assert.deepEqual(marksOf(cowJson(['check', '백준/Bronze/1000'], { cwd })), [
      '백준/Bronze/1000/1.out wrongMinutes',
    ]));

  it("runs a solution on its own judge's tests alone", () => {
    const { judge, judgeReason, tests, notes } = cowJson(['test', 'bfs/farm/a.py', '.'], { cwd });
    assert.deepEqual(
      [judge, judgeReason, tests.map(({ file, verdict }) => `${file} ${verdict}`), notes],
      [
        'luogu',
        'Luogu P1588, from the files beside it',
        ['bfs/farm/data/1.in AC', 'bfs/farm/data/2.in AC'],
        ['Skipped as tests of another judge: 5.'],
      ],
    );
  });

  it('never changes the rules of solve by a path', () =>
    assert.equal(cow(['백준/Gold/13549. 숨바꼭질 3/tests/1.in'], { cwd }).stdout, '4\n'));

  const FLAT = {
    'by number': { '1000.in': '1 2\n', '1000.out': '3\n', '1697.in': '5 17\n', '1697.out': '5\n' },
    'by source': {
      'a.in': '1 2\n',
      'a.out': '3\n',
      'a.py': '',
      'b.in': '5 17\n',
      'b.out': '5\n',
      'b.py': '# boj 1697',
    },
  };
  for (const [how, files] of Object.entries(FLAT)) {
    it(`tells problems in one folder apart ${how}`, () =>
      assert.deepEqual(marksOf(inTree(files, 'check', '.')), [
        `${Object.keys(files).findLast((name) => name.endsWith('.out'))} wrongMinutes`,
      ]));
  }

  it("takes a test's number for no judge's, whether it is met or named", () => {
    const files = pairs('t', ...Array(1700).fill(['5 17\n', '4\n']));
    const cwd = tempFolder(files);
    for (const operands of [['t'], Object.keys(files)]) {
      const { inputs, problems, judges } = cowJson(['check', ...operands], { cwd });
      assert.deepEqual([inputs, problems, judges], [1700, [], ['auto']]);
    }
  });
});

describe("a solution's judge", () => {
  const stress = (files, name = Object.keys(files)[0]) =>
    inTree(files, 'stress', name, '--seconds', '1');

  it('comes from what it prints when nothing else tells', () => {
    const { verdict, judge, judgeReason } = stress({ 'a.c': solution('c', 'boj13549') });
    assert.deepEqual(
      [verdict, judge, judgeReason],
      ['AC', 'boj13549', 'Baekjoon 13549, from what it prints'],
    );
  });

  it('comes from its name first, with a note on what it prints', () => {
    const { verdict, judge, notes } = stress({ '13549.py': solution('py') });
    assert.deepEqual([verdict, judge], ['WA', 'boj13549']);
    assert.match(notes[0], /answers as a solution for POJ 3278 would/);
  });

  it("is POJ's with no evidence, with a note if HDU would refuse it", () => {
    const kept = ['for (int i = 0;', 'if (tail == 0) for (int i = 0;'];
    const { verdict, judge, notes } = stress({ 'a.c': solution('c', 'hdu', kept) });
    assert.deepEqual([verdict, judge], ['AC', 'auto']);
    assert.match(notes.join(), /HDU 2717 would refuse it/);
  });

  it('is named in words', () => {
    const cwd = tempFolder({ 'P1588.py': 'print(0)' });
    assert.match(
      cow(['stress', 'P1588.py'], { cwd }).stdout,
      /^Judge: Luogu P1588, from the file's name\./m,
    );
  });
});

describe('files that we write', () => {
  for (const [judge, folder] of [
    ['hdu', 'x'],
    ['luogu', 'x'],
    ['boj13913', 'x'],
    ['boj1697', 'x'],
    ['boj13549', '12851/tests'],
  ]) {
    it(`are checked under ${judge}, for which they were generated in ${folder}`, () => {
      const cwd = tempFolder(pairs('1000', ['1 2\n', '3\n']));
      const { tests } = cowJson(['generate', folder, '--judge', judge], { cwd });
      const { status, judges, inputs } = cowJson(['check', '.', '--strict'], { cwd });
      assert.deepEqual([status, judges, inputs], [0, [judge], tests]);
    });
  }

  it('include a saved case, which is written once', () => {
    const cwd = tempFolder({ 'a.py': 'print(7)' });
    const save = () =>
      cowJson(['stress', 'a.py', '--judge', 'boj12851', '--save', 'tests'], { cwd }).saved;
    assert.equal(save(), save());
    const { status, judges, inputs } = cowJson(['check', 'tests'], { cwd });
    assert.deepEqual([status, judges, inputs], [0, ['boj12851'], 1]);
  });

  it('replace the whole of an earlier, longer set', () => {
    const generated = require('../fixtures/release-1.0.0/generated-tests.json');
    const cwd = tempFolder({ ...generated.poj, '41.txt': 'mine' });
    const written = cowJson(['generate', '.', '--judge', 'luogu', '--force'], { cwd });
    assert.deepEqual(readdirSync(cwd), [...written.files, '41.txt']);
  });

  it('are written whole or not at all', () => {
    const cwd = tempFolder({ '01.in': 'mine' });
    // A limit on a file's size fails a write part-way, as a full disk does.
    const script =
      'trap "" XFSZ; ulimit -f 8; "$0" "$1" generate . --judge boj13913 --force 2>&1; echo $?';
    assert.match(
      execFileSync('sh', ['-c', script, process.execPath, CLI], { cwd, encoding: 'utf8' }),
      /cannot be written.*\n2\n$/,
    );
    assert.deepEqual(
      [readdirSync(cwd), cow(['01.in'], { cwd }).stderr.includes('"mine"')],
      [['01.in'], true],
    );
  });
});

describe('what is not a test file', () => {
  it("a compiler's a.out is no answer to a.in", () => {
    const machO = Buffer.from(`cffaedfe0c000001${'00'.repeat(40)}`, 'hex');
    const cwd = tempFolder({
      'a.in': '5 17\n',
      'b.in': '5 17\n',
      'b.out': machO,
      'main.c': 'int main() {}',
    });
    execFileSync('gcc', ['main.c'], { cwd });
    const { status, inputs, withAnswers } = cowJson(['check', '.'], { cwd });
    assert.deepEqual(
      [existsSync(join(cwd, 'a.out')), status, inputs, withAnswers],
      [true, 0, 2, 0],
    );
  });

  it('a linked folder and a pipe are passed over with a word', () => {
    const cwd = writeFiles(tempFolder(), { 't/1.in': '5 17\n' });
    mkdirSync(join(cwd, 'elsewhere'));
    symlinkSync('../elsewhere', join(cwd, 't', 'more'));
    execFileSync('mkfifo', [join(cwd, 't', '2.in'), join(cwd, 't', '1.out')]);
    const { status, stderr } = cow(['check', 't'], { cwd, timeout: 60_000 });
    assert.equal(status, 0);
    assert.match(
      stderr,
      /t\/2.in: note: skipped, as it is not a regular file.\nt\/more: note: skipped, as it is a link/,
    );
  });

  it('solve reads a named pipe, and gives up on one that nobody writes to', () => {
    const pipe = join(tempFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const unwritten = cow([pipe], { timeout: 60_000 });
    assert.deepEqual([unwritten.status, /nothing is writing/.test(unwritten.stderr)], [2, true]);
    spawn('sh', ['-c', 'echo 5 17 > "$0"', pipe]);
    assert.equal(cow([pipe], { timeout: 60_000 }).stdout, '4\n');
  });

  it('one missing or extra line in an answer file is one error', () => {
    const input = Array.from({ length: 300 }, (_, index) => `${index} 0\n`).join('');
    const answers = Array.from({ length: 300 }, (_, index) => `${index}\n`);
    for (const changed of [answers.toSpliced(7, 1), answers.toSpliced(7, 0, '99\n')]) {
      const cwd = tempFolder({ '1.in': input });
      writeFileSync(join(cwd, '1.out'), changed.join(''));
      assert.deepEqual(
        cowJson(['check', '.'], { cwd }).problems.map(({ line, code }) => [line, code]),
        [[8, 'shifted']],
      );
    }
  });
});
