// A slow, obvious method that shares nothing with the source: relax every edge until none improves.
const END = 100_000;

/** The fewest minutes from n to every cell. */
function relaxedMinutes(n, doublingMinutes = 1, end = END) {
  const minutes = new Array(end + 1).fill(Infinity);
  minutes[n] = 0;
  let changed;
  const relax = (next, minute) => {
    if (next < 0 || next > end || minute >= minutes[next]) return;
    minutes[next] = minute;
    changed = true;
  };
  const leave = (cell) => {
    relax(2 * cell, minutes[cell] + doublingMinutes);
    relax(cell - 1, minutes[cell] + 1);
    relax(cell + 1, minutes[cell] + 1);
  };
  do {
    changed = false;
    for (let cell = end; cell >= 0; cell--) leave(cell);
    for (let cell = 0; cell <= end; cell++) leave(cell);
  } while (changed);
  return minutes;
}

/** The number of fastest routes to every cell, given the minutes. */
function routeCounts(n, minutes) {
  const counts = new Array(minutes.length).fill(0);
  counts[n] = 1;
  for (const cell of [...counts.keys()].sort((a, b) => minutes[a] - minutes[b])) {
    for (const next of [2 * cell, cell - 1, cell + 1]) {
      if (minutes[next] === minutes[cell] + 1) counts[next] += counts[cell];
    }
  }
  return counts;
}

/** Walks a route, and returns its minutes. Throws if it leaves the line or misses the cow. */
function walk({ n, k }, moves, doublingMinutes = 1) {
  let [cell, minutes] = [n, 0];
  for (const move of moves) {
    cell = { double: 2 * cell, back: cell - 1, forward: cell + 1 }[move];
    minutes += move === 'double' ? doublingMinutes : 1;
    if (!(cell >= 0 && cell <= END)) throw new Error(`the route for ${n} ${k} leaves the line`);
  }
  if (cell !== k) throw new Error(`the route for ${n} ${k} ends at ${cell}`);
  return minutes;
}

module.exports = { END, relaxedMinutes, routeCounts, walk };
