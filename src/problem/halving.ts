/**
 * Answers in O(log K), by undoing doublings from the cow's end. After i of them a fastest route
 * stands at `low` = ⌊K / 2ⁱ⌋ or at `low` + 1. docs/architecture.md has the argument.
 */
import type { Rules } from './judges';

const NEVER = 1 << 28;

export function fewestMinutes(n: number, k: number, { doublingMinutes }: Rules): number {
  let best = Math.abs(n - k);
  // Minutes from `low` to the cow, and from `low` + 1.
  let fromLow = 0;
  let fromHigh = 1;
  for (let low = k; low >= n && low > 0;) {
    // The even cell halves at once, and the odd one takes a step first. Adding the low bit says
    // so without a branch, which on random inputs would be mispredicted half the time.
    const odd = low & 1;
    fromLow += doublingMinutes + odd;
    fromHigh += doublingMinutes + 1 - odd;
    fromLow = Math.min(fromLow, fromHigh + 1);
    fromHigh = Math.min(fromHigh, fromLow + 1);
    low >>= 1;
    best = Math.min(best, fromLow + Math.abs(n - low), fromHigh + Math.abs(n - low - 1));
  }
  return best;
}

/** Some routes, all equally long. */
interface Ways {
  readonly minutes: number;
  readonly count: number;
}

const later = (ways: Ways, minutes: number): Ways => ({
  minutes: ways.minutes + minutes,
  count: ways.count,
});

function fastest(a: Ways, b: Ways): Ways {
  if (a.minutes === b.minutes) return { minutes: a.minutes, count: a.count + b.count };
  return a.minutes < b.minutes ? a : b;
}

/** How many fastest routes there are when doubling takes a minute. 1 + 1 and 1 × 2 are two. */
export function countRoutes(n: number, k: number): number {
  let best: Ways = { minutes: Math.abs(n - k), count: 1 };
  let fromLow: Ways = { minutes: 0, count: 1 };
  let fromHigh: Ways = { minutes: NEVER, count: 0 };
  for (let low = k; low >= n && low > 0;) {
    if (low % 2 === 0) {
      fromHigh = later(fromHigh, 2);
      fromLow = fastest(later(fromLow, 1), fromHigh);
    } else {
      fromLow = later(fromLow, 2);
      fromHigh = fastest(later(fromHigh, 1), fromLow);
    }
    low >>= 1;
    best = fastest(best, later(fromLow, Math.abs(n - low)));
    best = fastest(best, later(fromHigh, Math.abs(n - low - 1)));
  }
  return best.count;
}
