// A real VS Code with the packaged extension, driven by keyboard and mouse.
const assert = require('node:assert/strict');
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { name, version } = require('../../package.json');
const { launchBrowser, startCodeServer } = require('../../scripts/lib/codeServer');
const { inRoot } = require('../../scripts/lib/system');
const { findCodeServer } = require('../../scripts/lib/tools');
const { tempFolder, writeFiles } = require('./files');
const { eventually, sleep } = require('./waiting');

/** VS Code takes up a display language only if a pack offers it. This one translates nothing itself. */
function offerLanguage(userFolder, locale) {
  const pack = {
    hash: locale,
    extensions: [{ extensionIdentifier: { id: 'test.pack' } }],
    translations: { vscode: join(userFolder, 'pack.json') },
  };
  writeFiles(userFolder, {
    'pack.json': JSON.stringify({ contents: {} }),
    'languagepacks.json': JSON.stringify({ [locale]: pack }),
  });
}

class Workbench {
  static async open({
    files = {},
    settings,
    trusted = true,
    extensions = [],
    prepare,
    virtualFolder,
    locale,
    viewport,
    scale,
  } = {}) {
    const bench = new Workbench();
    bench.home = tempFolder();
    bench.folder = writeFiles(join(bench.home, 'farm'), { 'README.md': '', ...files });
    prepare?.(bench.home);
    if (locale) offerLanguage(join(bench.home, 'user'), locale);
    bench.server = await startCodeServer(findCodeServer(), {
      home: bench.home,
      extensions: [inRoot(`${name}-${version}.vsix`), ...extensions],
      settings: {
        'workbench.colorTheme': 'Dark Modern',
        'editor.minimap.enabled': false,
        ...settings,
      },
      args: [
        '--auth',
        'none',
        ...(trusted ? ['--disable-workspace-trust'] : []),
        ...(locale ? ['--locale', locale] : []),
      ],
    });
    bench.browser = await launchBrowser();
    bench.page = await bench.browser.newPage({
      viewport: viewport ?? { width: 1400, height: 1000 },
      deviceScaleFactor: scale,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    bench.page.setDefaultTimeout(30_000);
    // Opened on its own, a virtual folder would get none of the server's extensions.
    const workspace = join(bench.home, 'farm.code-workspace');
    if (virtualFolder) {
      writeFileSync(workspace, JSON.stringify({ folders: [{ uri: virtualFolder, name: 'farm' }] }));
    }
    const target = new URLSearchParams(virtualFolder ? { workspace } : { folder: bench.folder });
    await bench.page.goto(`${bench.server.url}/?${target}`);
    await bench.item('README.md').waitFor();
    return bench;
  }

  async close() {
    await this.browser.close();
    this.server.stop();
  }

  get panel() {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  get input() {
    return this.page.locator('.quick-input-box input');
  }

  item(label) {
    return this.page
      .locator('.explorer-folders-view')
      .getByRole('treeitem', { name: label, exact: true });
  }

  row(text) {
    return this.page
      .locator('.quick-input-list .monaco-list-row')
      .filter({ hasText: text })
      .first();
  }

  toast(text) {
    return this.page.locator('.notification-toast').filter({ hasText: text }).last();
  }

  async openPalette(text) {
    // Keys pressed in a webview take a moment to reach the workbench, and may be lost on the way.
    await eventually(async () => {
      // An open palette does not learn of commands that are registered later.
      if (await this.input.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.input.waitFor({ timeout: 2000 });
      await this.input.fill(`>${text}`, { timeout: 2000 });
    });
  }

  async command(title) {
    await eventually(async () => {
      await this.openPalette(title);
      await this.row(title).click({ timeout: 2000 });
    });
  }

  async solve(text, title = 'Solve for N and K...') {
    await this.command(title);
    await this.page.locator('.quick-input-title', { hasText: 'Catch That Cow' }).waitFor();
    await this.input.fill(text);
    await this.page.keyboard.press('Enter');
    await this.input.waitFor({ state: 'hidden' });
  }

  async openFile(label) {
    await this.item(label).dblclick();
    await this.page.locator('.tab.active', { hasText: label }).waitFor();
    await this.page.locator('.editor-instance .view-line').first().waitFor();
  }

  /** Opens a context menu, and returns the titles in it. */
  async menuOf(target) {
    await target.click({ button: 'right' });
    const items = this.page.locator('.monaco-menu .action-label');
    await items.first().waitFor();
    // A menu ignores clicks for a moment after it opens.
    await sleep(300);
    return items.allTextContents();
  }

  async rightClick(target, title) {
    await eventually(async () => {
      const titles = await this.menuOf(target);
      if (!titles.includes(title)) await this.page.keyboard.press('Escape');
      assert.ok(titles.includes(title), `no "${title}" in: ${titles}`);
    });
    await this.page.locator('.monaco-menu').getByRole('menuitem', { name: title }).click();
  }

  /** The editor's lines from top to bottom, with their hints. */
  lines() {
    return this.page
      .locator('.editor-instance .view-line')
      .evaluateAll((lines) =>
        lines
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) => line.textContent.replace(/\s+/g, ' ').trim()),
      );
  }

  async shows(selector, expected) {
    await eventually(async () => {
      const text = await this.panel.locator(selector).first().innerText({ timeout: 2000 });
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.equal(text, expected);
    });
  }

  press(label) {
    return this.panel.getByRole('button', { name: label, exact: true }).first().click();
  }

  async setTheme(theme, className) {
    await this.command('Preferences: Color Theme');
    await this.row('Dark Modern').waitFor();
    await this.input.fill(theme);
    await this.row(theme).click();
    await this.panel.locator(`body[data-vscode-theme-kind="${className}"]`).waitFor();
  }

  async accessibilityViolations() {
    const root = this.panel.locator('html');
    await root.evaluate(new Function(require('axe-core').source));
    return root.evaluate(async () => {
      const { violations } = await window.axe.run({
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
  }

  async reload() {
    const loaded = this.page.waitForEvent('load');
    await this.command('Developer: Reload Window');
    await loaded;
    await this.page.locator('.monaco-workbench .part.statusbar').waitFor();
  }

  /** Makes the panel, which must be the only editor, this wide. */
  async setPanelWidth(width, height = 1000) {
    await eventually(async () => {
      const actual = await this.panel.locator('html').evaluate(() => window.innerWidth);
      if (actual === width) return;
      await this.page.setViewportSize({
        width: this.page.viewportSize().width + width - actual,
        height,
      });
      await sleep(300);
      assert.fail(`the panel is ${actual} wide`);
    });
  }
}

const THEMES = [
  ['Light Modern', 'vscode-light'],
  ['Dark High Contrast', 'vscode-high-contrast'],
  ['Light High Contrast', 'vscode-high-contrast-light'],
  ['Dark Modern', 'vscode-dark'],
];

module.exports = { THEMES, Workbench };
