import { grouped, t } from '../text/wording';
import { countRoutes, fewestMinutes } from './halving';
import { countsRoutes, type Rules } from './judges';
import { afterMove, isOnLine, MOVE_SIGNS, moveMinutes, MOVES, type Move, type Pair } from './moves';

/** One move, or a folded run of equal steps. */
export interface Leg {
  readonly move: Move;
  readonly from: number;
  readonly to: number;
  /** The minute in which its first move is made, from 1. Missing if it takes no time. */
  readonly first: number | undefined;
  readonly count: number;
}

/** Shorter runs are easier to follow spelled out. */
const SHORTEST_FOLD = 4;

/** The fastest route with this index, in the order of MOVES. Route 0 is the one the search finds. */
export function fastestRoute({ n, k }: Pair, rules: Rules, index = 0): Move[] {
  const moves: Move[] = [];
  let skip = countsRoutes(rules) ? index : 0;
  for (let cell = n, left = fewestMinutes(n, k, rules); cell !== k;) {
    for (const move of MOVES) {
      const next = afterMove(cell, move);
      const rest = left - moveMinutes(move, rules);
      if (next === cell || !isOnLine(next) || fewestMinutes(next, k, rules) !== rest) continue;
      const routesThisWay = skip > 0 ? countRoutes(next, k) : 1;
      if (skip >= routesThisWay) {
        skip -= routesThisWay;
        continue;
      }
      moves.push(move);
      cell = next;
      left = rest;
      break;
    }
  }
  return moves;
}

export function positionsOf(start: number, moves: readonly Move[]): number[] {
  let cell = start;
  return [start].concat(moves.map((move) => (cell = afterMove(cell, move))));
}

export function legsOf(start: number, moves: readonly Move[], rules: Rules): Leg[] {
  const legs: Leg[] = [];
  for (let index = 0, from = start, minutes = 0; index < moves.length;) {
    const move = moves[index]!;
    let run = 1;
    while (move !== 'double' && moves[index + run] === move) run++;
    const count = run >= SHORTEST_FOLD ? run : 1;
    const to = from + (afterMove(from, move) - from) * count;
    const cost = moveMinutes(move, rules) * count;
    legs.push({ move, from, to, first: cost > 0 ? minutes + 1 : undefined, count });
    minutes += cost;
    index += count;
    from = to;
  }
  return legs;
}

/** "×2", or "−1 × 100,000". */
export const legSign = ({ move, count }: Leg): string =>
  count === 1 ? MOVE_SIGNS[move] : `${MOVE_SIGNS[move]} × ${grouped(count)}`;

/** "3", "1–100,000" or "free". */
export function legMinutes({ first, count }: Leg): string {
  if (first === undefined) return t('free');
  return count === 1 ? grouped(first) : `${grouped(first)}–${grouped(first + count - 1)}`;
}

/** "5 → 10 → 9 → 18 → 17", or "100000 → (−1 × 100,000) → 0". */
export function routeText(start: number, legs: readonly Leg[]): string {
  // Two moves lead from 1 to 2, so the positions alone would not tell two routes apart.
  const isPlain = ({ count, from, to }: Leg) => count === 1 && !(from === 1 && to === 2);
  const stops = legs.map((leg) => (isPlain(leg) ? leg.to : `(${legSign(leg)}) → ${leg.to}`));
  return [start, ...stops].join(' → ');
}
