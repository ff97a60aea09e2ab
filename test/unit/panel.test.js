const assert = require('node:assert/strict');
const { fastestRoute, legSign, legsOf } = require('../../src/problem/routes');
const { layOut } = require('../../src/webview/route/layout');
const { fc, forAll, pair } = require('../support/properties');

describe("the route's layout", () => {
  const widths = {
    stop: (cell) => 14 + 8 * String(cell).length,
    hop: (leg) => 7 * legSign(leg).length,
  };
  const rowsFor = (ends, width, doublingMinutes = 1) =>
    layOut(
      ends.n,
      legsOf(ends.n, fastestRoute(ends, { doublingMinutes }), { doublingMinutes }),
      width,
      widths,
    );

  it('keeps every stop and hop label apart and in the picture, and every leg in order', () => {
    forAll(
      [pair, fc.integer({ min: 270, max: 1600 }), fc.constantFrom(0, 1)],
      (ends, width, doublingMinutes) => {
        const rows = rowsFor(ends, width, doublingMinutes);
        assert.deepEqual(
          rows.flatMap((row) => row.legs),
          legsOf(ends.n, fastestRoute(ends, { doublingMinutes }), { doublingMinutes }),
        );
        for (const { stops, legs } of rows) {
          const edges = [
            0,
            ...stops.flatMap(({ x, width }) => [x - width / 2, x + width / 2]),
            width,
          ];
          assert.deepEqual(
            edges,
            edges.toSorted((a, b) => a - b),
          );
          const xOf = (cell) => stops.find((stop) => stop.cell === cell).x;
          for (const leg of legs.filter(({ move }) => move !== 'double')) {
            assert.ok(Math.abs(xOf(leg.to) - xOf(leg.from)) >= widths.hop(leg));
          }
        }
      },
    );
  });

  it('is to scale where that fits, and broken where it does not', () => {
    assert.ok(rowsFor({ n: 5, k: 17 }, 700)[0].scale > 0);
    assert.equal(rowsFor({ n: 0, k: 100_000 }, 1600)[0].scale, undefined);
  });
});
