const assert = require('node:assert/strict');
const { fewestMinutes } = require('../../src/problem/halving');
const { AUTO } = require('../../src/problem/judges');
const { huntPlayed, rightExcept } = require('../support/played');
const { fc } = require('../support/properties');

const minutes = (n, k) => fewestMinutes(n, k, AUTO);
const causeOf = async (wrong) => {
  const report = await huntPlayed(rightExcept('poj', wrong));
  assert.notEqual(report.verdict, 'AC');
  return report.causeId;
};

describe('a cause', () => {
  it('is named when every output bears it out', async () => {
    assert.equal(await causeOf(({ n, k }) => (n > k ? minutes(k, n) : undefined)), 'swapped');
  });

  it('is not named when only the small inputs do', async () => {
    const wrong = ({ n, k }) => (n > k && n < 9 ? minutes(k, n) : undefined);
    assert.equal(await causeOf(wrong), undefined);
  });

  it('is not named for answers that are wrong in no known way', () =>
    fc.assert(
      fc.asyncProperty(
        ...[fc.integer({ min: 2, max: 9 }), fc.nat(8), fc.constantFrom(-1, 1, 2)],
        async (modulus, residue, error) => {
          const wrong = ({ n, k }) =>
            (n + 2 * k) % modulus === residue % modulus ? minutes(n, k) + error : undefined;
          assert.equal(await causeOf(wrong), undefined);
        },
      ),
      { seed: 3278, numRuns: 30 },
    ));
});
