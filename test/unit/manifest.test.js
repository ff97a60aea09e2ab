const assert = require('node:assert/strict');
const manifest = require('../../package.json');
const english = require('../../package.nls.json');
const { JUDGES } = require('../../src/core/judges');
const { DEFAULT_HUNT_SECONDS } = require('../../src/runner/hunt');
const { LANGUAGES } = require('../../src/runner/languages');

describe('the manifest', () => {
  const settings = manifest.contributes.configuration.properties;

  it('uses exactly the keys of package.nls.json', () => {
    const used = new Set(JSON.stringify(manifest).match(/(?<="%)[\w.]+(?=%")/g));
    assert.deepEqual([...used].sort(), Object.keys(english).sort());
  });

  it("has the hunt's own default length", () =>
    assert.equal(settings['catchThatCow.huntSeconds'].default, DEFAULT_HUNT_SECONDS));

  it('offers every judge', () =>
    assert.deepEqual(
      settings['catchThatCow.judge'].enum,
      JUDGES.map(({ id }) => id),
    ));

  it("has each language's settings and menu entry, and restricts the settings", () => {
    const names = LANGUAGES.flatMap(({ id }) => [
      `catchThatCow.${id}.tool`,
      `catchThatCow.${id}.flags`,
    ]);
    assert.deepEqual(
      Object.keys(settings).filter((name) => /tool|flags/.test(name)),
      names,
    );
    assert.deepEqual(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations, names);
    const { when } = manifest.contributes.menus['explorer/context'].find(({ command }) =>
      command.endsWith('findFailingInput'),
    );
    const pattern = new RegExp(/=~ \/(.*?)\/i/.exec(when)[1]);
    for (const extension of LANGUAGES.flatMap(({ extensions }) => extensions)) {
      assert.match(extension, pattern);
    }
  });
});
