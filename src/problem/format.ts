/** Inputs and outputs in a judge's strict form. */
import { countRoutes, fewestMinutes } from './halving';
import type { Judge, Layout } from './judges';
import type { Pair } from './moves';
import { fastestRoute, positionsOf } from './routes';

export function formatInput(pairs: readonly Pair[], layout: Layout): string {
  const count = layout === 'counted' ? `${pairs.length}\n` : '';
  return count + pairs.map(({ n, k }) => `${n} ${k}\n`).join('');
}

export const inOneLine = (pairs: readonly Pair[], layout: Layout = 'many'): string =>
  formatInput(pairs, layout).trim().replaceAll('\n', ' / ');

export const formatRoute = (pair: Pair, judge: Judge, routeIndex = 0): string =>
  positionsOf(pair.n, fastestRoute(pair, judge, routeIndex)).join(' ');

export function formatAnswer(pair: Pair, judge: Judge, routeIndex = 0): string {
  const minutes = `${fewestMinutes(pair.n, pair.k, judge)}\n`;
  if (judge.alsoPrints === 'count') return `${minutes}${countRoutes(pair.n, pair.k)}\n`;
  if (judge.alsoPrints === 'route') return `${minutes}${formatRoute(pair, judge, routeIndex)}\n`;
  return minutes;
}

export const formatOutput = (pairs: readonly Pair[], judge: Judge): string =>
  pairs.map((pair) => formatAnswer(pair, judge)).join('');
