const assert = require('node:assert/strict');
const { fastestRoute, legSign, legsOf } = require('../../src/problem/routes');
const { Search } = require('../../src/problem/search');
const { Timeline } = require('../../src/webview/replay/timeline');
const { layOut } = require('../../src/webview/route/layout');
const { fc, forAll, pair } = require('../support/properties');

describe("the route's layout", () => {
  const widths = {
    stop: (cell) => 14 + 8 * String(cell).length,
    hop: (leg) => 7 * legSign(leg).length,
  };
  const rowsFor = (ends, width, doublingMinutes = 1) =>
    layOut(ends.n, legsOf(ends.n, fastestRoute(ends, { doublingMinutes })), width, widths);

  it('keeps every stop and hop label apart and in the picture, and every leg in order', () => {
    forAll(
      [pair, fc.integer({ min: 270, max: 1600 }), fc.constantFrom(0, 1)],
      (ends, width, doublingMinutes) => {
        const rows = rowsFor(ends, width, doublingMinutes);
        assert.deepEqual(
          rows.flatMap((row) => row.legs),
          legsOf(ends.n, fastestRoute(ends, { doublingMinutes })),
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

describe('the timeline', () => {
  const timelineOf = (ends, doublingMinutes = 1) => {
    const search = new Search(ends, { doublingMinutes }).finish();
    return new Timeline(search, search.route());
  };

  it('goes a whole layer at a time, then traces the parents back', () => {
    const timeline = timelineOf({ n: 5, k: 17 });
    const seen = [0, 1, 2, 3].map(
      (stop) => (timeline.goToStop(stop, 'minute'), timeline.search.visited),
    );
    assert.deepEqual(seen, [0, 1, 4, 11]);
    assert.deepEqual(timeline.search.queueFront(3), [40, 19, 21]);
    timeline.step(Infinity, 'minute');
    assert.deepEqual(
      timeline.traced.map((leg) => leg.from),
      [18, 9, 10, 5],
    );
  });

  it('steps back from the middle of a minute to its start', () => {
    const timeline = timelineOf({ n: 5, k: 17 });
    timeline.seek(6);
    timeline.step(-1, 'minute');
    assert.equal(timeline.position, 4);
  });

  it('halts fast playback at the cow', () => {
    const timeline = timelineOf({ n: 5, k: 17 });
    timeline.seek(0);
    timeline.play(1000, 'entry');
    assert.deepEqual([timeline.search.caught, timeline.traced], [true, []]);
  });

  it('shows the same state at a position, whichever way it came', () => {
    forAll(
      [pair, fc.nat(), fc.nat(), fc.constantFrom(0, 1)],
      (ends, first, second, doublingMinutes) => {
        const timeline = timelineOf(ends, doublingMinutes);
        const taken = second % timeline.search.visited;
        timeline.seek(first % timeline.end);
        timeline.seek(taken);
        const fresh = new Search(ends, { doublingMinutes });
        while (fresh.visited < taken) fresh.advance();
        const view = (search) => [
          search.current,
          search.fates,
          search.queueLength,
          search.queueFront(20),
        ];
        assert.deepEqual(view(timeline.search), view(fresh));
      },
      60,
    );
  });
});
