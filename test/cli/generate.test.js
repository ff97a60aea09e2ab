const assert = require('node:assert/strict');
const { readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { cow, cowJson } = require('../support/cli');
const { tempFolder } = require('../support/files');
const { solution } = require('../support/solutions');

describe('generate', () => {
  for (const judge of ['poj', 'hdu', 'luogu', 'boj12851', 'boj13549', 'boj13913']) {
    describe(judge, () => {
      const cwd = tempFolder();
      before(() => cow(['generate', 'tests', '--judge', judge], { cwd }));

      it('writes at most 40 different, strictly valid pairs that let no known fault through', () => {
        const { status, inputs, withAnswers, warnings, faultsLetThrough } = cowJson(
          ['check', 'tests', '--strict', '--judge', judge],
          { cwd },
        );
        assert.deepEqual([status, withAnswers, warnings, faultsLetThrough], [0, inputs, 0, []]);
        const texts = readdirSync(join(cwd, 'tests'))
          .filter((name) => name.endsWith('.in'))
          .map((name) => readFileSync(join(cwd, 'tests', name), 'utf8'));
        assert.ok(inputs >= 20 && inputs <= 40 && new Set(texts).size === inputs);
      });

      it('writes tests that a right solution passes', () => {
        writeFileSync(join(cwd, 'a.c'), solution('c', judge));
        assert.equal(cow(['test', 'a.c', 'tests', '--judge', judge], { cwd }).status, 0);
      });
    });
  }

  it("writes CPH's JSON on request", () => {
    const cwd = tempFolder();
    const { tests } = cowJson(['generate', '.', '--cph'], { cwd });
    const cph = JSON.parse(readFileSync(join(cwd, 'cph.json'), 'utf8'));
    assert.deepEqual([cph.length, cph[0]], [tests, { input: '5 17\n', output: '4\n' }]);
  });

  it('writes nothing if a file would be overwritten, unless forced', () => {
    const cwd = tempFolder({ '07.out': 'mine' });
    const { status, stderr } = cow(['generate', '.'], { cwd });
    assert.deepEqual(
      [status, /07.out.*--force/.test(stderr), readdirSync(cwd)],
      [2, true, ['07.out']],
    );
    assert.equal(cow(['generate', '.', '--force'], { cwd }).status, 0);
    assert.match(readFileSync(join(cwd, '07.out'), 'utf8'), /^\d+\n$/);
  });
});
