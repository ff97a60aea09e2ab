const assert = require('node:assert/strict');
const { readdirSync, readFileSync } = require('node:fs');
const ts = require('typescript');
const { inRoot } = require('../../scripts/lib/system');
const { t, useBundle } = require('../../src/text/wording');

const readJson = (path) => JSON.parse(readFileSync(inRoot(path), 'utf8'));

/** Every literal that the source passes to `t` or `template`. */
function englishTexts() {
  const texts = new Set();
  const visit = (node) => {
    const isMarked = ts.isCallExpression(node) && ['t', 'template'].includes(node.expression.text);
    if (isMarked && ts.isStringLiteralLike(node.arguments[0])) texts.add(node.arguments[0].text);
    ts.forEachChild(node, visit);
  };
  for (const path of readdirSync(inRoot('src'), { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  )) {
    visit(
      ts.createSourceFile(path, readFileSync(inRoot('src', path), 'utf8'), ts.ScriptTarget.Latest),
    );
  }
  return Object.fromEntries([...texts].map((text) => [text, text]));
}

const placeholders = (text) => [...new Set(text.match(/\{\d\}|\(command:.*?\)/g))].sort();

function assertComplete(english, translated, script) {
  assert.deepEqual(Object.keys(translated).sort(), Object.keys(english).sort());
  for (const [key, text] of Object.entries(english)) {
    assert.deepEqual(placeholders(translated[key]), placeholders(text), key);
    if (/[a-z]/.test(text)) assert.match(translated[key], script, key);
  }
}

for (const [locale, script] of [
  ['zh-cn', /\p{Script=Han}/u],
  ['ko', /\p{Script=Hangul}/u],
]) {
  describe(`the ${locale} translation`, () => {
    it('has every text of the source and no other, with its placeholders', () => {
      assertComplete(englishTexts(), readJson(`l10n/bundle.l10n.${locale}.json`), script);
    });

    it('has every text of the manifest', () => {
      assertComplete(readJson('package.nls.json'), readJson(`package.nls.${locale}.json`), script);
    });
  });
}

describe('words', () => {
  it("never expand a placeholder inside a user's text", () => {
    useBundle({ '{0} and {1}': '{1}, {0}' });
    assert.equal(t('{0} and {1}', '{1}', '$&'), '$&, {1}');
    useBundle(undefined);
  });
});
