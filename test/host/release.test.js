// The command arguments of 1.0.0. Every later release passes this file as it stands.
const assert = require('node:assert/strict');
const { readdirSync, readFileSync } = require('node:fs');
const { becomes, command, folderWith, hintsIn, open, panelTabs, reset } = require('./editor');

describe('the commands of release 1.0.0 take their arguments', () => {
  afterEach(reset);

  it('solve(n, k)', async () => {
    await command('solve', 5, 17);
    await becomes(() => panelTabs().length, 1);
  });

  it('solveFile(uri, caseIndex)', async () => {
    await command('solveFile', folderWith({ 'a.in': '5 17\n6 3\n' })('a.in'), 1);
    await becomes(() => panelTabs().length, 1);
  });

  it('selectJudge(uri, id), turnOffChecking(uri) and turnOnChecking(uri)', async () => {
    const uri = folderWith({ 'a.in': '5 17\n' })('a.in');
    const document = await open(uri);
    await command('selectJudge', uri, 'boj13549');
    await becomes(() => hintsIn(document), ['2 min']);
    await command('turnOffChecking', uri);
    await becomes(() => hintsIn(document), []);
    await command('turnOnChecking', uri);
    await becomes(() => hintsIn(document), ['2 min']);
  });

  it('generateTests(uri, { judge, cph }) and checkTests(uri)', async () => {
    const at = folderWith({ 'keep.txt': '' });
    await command('generateTests', at('tests'), { judge: 'poj', cph: true });
    assert.ok(readdirSync(at('tests').fsPath).includes('cph.json'));
    assert.equal(readFileSync(at('tests/01.out').fsPath, 'utf8'), '4\n');
    assert.match(await command('checkTests', at('tests')), /No errors/);
  });

  it('findFailingInput(uri, { seconds }) and runTests(uri)', async () => {
    const at = folderWith({ 'a.py': 'print(4)', '1.in': '5 17\n', '2.in': '6 3\n' });
    const { verdict, input, expected, actual } = await command('findFailingInput', at('a.py'), {
      seconds: 30,
    });
    assert.deepEqual([verdict, input, expected, actual], ['WA', '0 0\n', '0\n', '4\n']);
    assert.deepEqual(await command('runTests', at('a.py')), { passed: 1, failed: 1, errored: 0 });
  });
});
