const assert = require('node:assert/strict');
const { readInput } = require('../../src/input/reader');
const { findJudge } = require('../../src/problem/judges');

describe("the reader's short cut through a long file", () => {
  const ODD_LINES = [
    ...['7 8', '', '5', '5 ', ' 5', '5 6 7', '5  6', '0 4', '4 0', '100001 1', '1 100001'],
    ...['4294967297 1', '1 4294967297', '007 8', '５ 6', '5 6x', '5 6\r7 8', '# 😀'],
  ];
  const summary = (lines, end, judge) => {
    const { cases, diagnostics } = readInput(lines.join(end), findJudge(judge));
    return [cases, diagnostics.list.map(({ code, line }) => `${code} ${line}`)];
  };

  for (const [judge, end] of [
    ['auto', '\n'],
    ['luogu', '\r\n'],
  ]) {
    it(`changes nothing under ${judge}`, () => {
      const lines = Array.from({ length: 8000 }, (_, at) => `${at + 1} ${100_000 - at}`);
      for (const odd of ODD_LINES) {
        const mixed = lines.toSpliced(7000, 0, odd);
        // A space at the end of a line keeps the short cut from being taken.
        assert.deepEqual(summary(mixed, end, judge), summary(mixed, ` ${end}`, judge), odd);
      }
    });
  }
});
