const { readFileSync } = require('node:fs');
const { join } = require('node:path');

const inFixtures = (...parts) => join(__dirname, '..', 'fixtures', ...parts);

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .slice(1)
    .map((line) => line.replaceAll('\\n', '\n').split('\t'));

const publishedAnswers = rowsOf(inFixtures('answers.tsv')).map(([judge, input, output]) => ({
  judge,
  input,
  output,
}));

const CAUSES = {
  'no input': /no input/,
  'one number too many': /one number too many/,
  'promises 3 cases, has 2': /promises 3 cases.* has 2/,
};

/** Each has `answers` and `warns`, or else `error` and its `line` from 1. */
const inputForms = rowsOf(inFixtures('input-forms', 'expected.tsv')).map(([name, result]) => {
  const path = inFixtures('input-forms', name);
  if (result.includes('names the comma')) return { name, path, error: /comma/, line: 1 };
  const [, line = 1, cause] = /^error(?: at line (\d+))?: (.*)/.exec(result) ?? [];
  if (cause) return { name, path, error: CAUSES[cause] ?? new RegExp(cause), line: Number(line) };
  return {
    name,
    path,
    answers: result.match(/\d+/g).map(Number),
    warns: result.includes('warning'),
  };
});

module.exports = { inFixtures, inputForms, publishedAnswers };
