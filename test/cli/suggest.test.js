const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { cow, cowJson } = require('../support/cli');
const { KNOWN } = require('../support/faults');
const { tempFolder } = require('../support/files');
const { solution } = require('../support/solutions');

const SUGGEST = ['--suggest', '--seconds', '5'];

describe('stress --suggest', () => {
  it('prints a diff that applies to a GBK source with CRLF, and changes no file', () => {
    const text = solution('c', 'poj', KNOWN['position 0 left out'].js);
    const commented = text.replace('100000) continue;', '$& // \xc5\xa3');
    const faulty = Buffer.from(commented.replaceAll('\n', '\r\n'), 'latin1');
    const cwd = tempFolder({ 'a.c': faulty });
    const { stdout, status } = cow(['stress', 'a.c', ...SUGGEST], { cwd, encoding: 'latin1' });
    assert.equal(status, 1);
    assert.match(stdout, /Suggested fix, at line \d+: [^]*tested, not proven/);
    assert.deepEqual([readdirSync(cwd), readFileSync(join(cwd, 'a.c'))], [['a.c'], faulty]);

    const input = Buffer.from(stdout, 'latin1');
    assert.equal(
      spawnSync('git', ['apply', '-p0', '--whitespace=nowarn'], { cwd, input }).status,
      0,
    );
    assert.match(
      readFileSync(join(cwd, 'a.c'), 'latin1'),
      /y < 0 .*\) continue; \/\/ \xc5\xa3\r\n/,
    );
  });

  it('gives the fix in JSON, for Python', () => {
    const cwd = tempFolder({ 'a.py': solution('py', 'poj', KNOWN['N and K swapped'].py) });
    const { fix, editsTried } = cowJson(['stress', 'a.py', ...SUGGEST], { cwd });
    assert.ok(editsTried > 0);
    assert.match(fix.diff, /^- +if n > k: n, k = k, n$/m);
    assert.doesNotMatch(fix.text, /k, n/);
  });

  it('says plainly when it finds none', () => {
    const cwd = tempFolder({ 'a.py': 'n, k = map(int, input().split())\nprint(abs(n - k))\n' });
    assert.match(cow(['stress', 'a.py', ...SUGGEST], { cwd }).stdout, /No fix found/);
    assert.equal(cowJson(['stress', 'a.py', ...SUGGEST], { cwd }).fix, null);
  });
});
