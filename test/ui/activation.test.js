const assert = require('node:assert/strict');
const { eventually } = require('../support/waiting');
const { Workbench } = require('../support/workbench');

describe('a window with nothing for the extension', () => {
  let bench;
  before(async () => {
    bench = await Workbench.open({ files: { 'notes.txt': '5 17\n', 'main.cpp': '' } });
  });
  after(() => bench?.close());

  async function runningExtensions() {
    await bench.command('Developer: Show Running Extensions');
    const list = bench.page.locator('.runtime-extensions-editor');
    // This built-in one starts last, when start-up has finished.
    await list.getByText('Merge Conflict').waitFor();
    return list.innerText();
  }

  it('does not activate it, or open its walkthrough', async () => {
    for (const name of ['notes.txt', 'main.cpp']) await bench.openFile(name);
    assert.doesNotMatch(await runningExtensions(), /Catch That Cow/);
    assert.equal(await bench.page.locator('.tab', { hasText: /Walkthrough|Welcome/ }).count(), 0);
  });

  it('has the walkthrough on request, whose button activates it', async () => {
    await bench.command('Welcome: Open Walkthrough...');
    await bench.row('Get Started with Catch That Cow').click();
    const picture = bench.page.locator('.getting-started-media img');
    await eventually(async () => assert.ok(await picture.evaluate((image) => image.naturalWidth)));
    await bench.page.getByRole('button', { name: 'Solve for N and K...' }).first().click();
    await bench.page.locator('.quick-input-message').getByText("farmer's position").waitFor();
    await bench.page.keyboard.press('Escape');
    await eventually(async () => assert.match(await runningExtensions(), /Catch That Cow/));
  });
});
