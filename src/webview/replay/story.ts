/** The last step in words. */
import { countRoutes } from '../../problem/halving';
import { countsRoutes, type Judge } from '../../problem/judges';
import { MOVE_SIGNS, MOVES } from '../../problem/moves';
import { routeText } from '../../problem/routes';
import { QUEUED } from '../../problem/search';
import { grouped, minutesText, t } from '../../text/wording';
import type { Timeline, Try } from './timeline';

export interface Story {
  readonly headline: string;
  readonly lines?: readonly (string | false)[];
  /** The moves to list one by one. */
  readonly tries?: readonly Try[];
}

/** In characters: what fits beside the picture. */
const LONGEST_LIST = 160;
const LONGEST_CHAINS = 56;

export function storyOf(timeline: Timeline): Story {
  const { search, lastStep, position } = timeline;
  const { pair, current } = search;
  if (position === 0) {
    return { headline: t('The search starts with the farmer, {0}, in the queue.', pair.n) };
  }
  if (search.caught) return ending(timeline);
  if (timeline.by === 'minute') return wholeMinute(timeline);
  const minute = grouped(search.minute[current]!);
  if (!timeline.isPassedOver(current)) {
    const headline = t('Minute {0}: {1} is taken from the queue.', minute, current);
    return { headline, tries: lastStep.tries };
  }
  return {
    headline: t('Minute {0}: free doubling runs on, far past the cow.', minute),
    lines: [
      t('Cells taken in this one step: {0}, ending at {1}.', grouped(lastStep.taken), current),
    ],
  };
}

function wholeMinute(timeline: Timeline): Story {
  const { search, lastStep, isAtStop } = timeline;
  const { tries, fates, queuedBy } = lastStep;
  const minute = search.minute[search.current]!;
  const [next, count] = [grouped(minute + 1), grouped(fates.queued)];
  const queued = tries.filter(({ fate, to }) => fate === 'queued' && !timeline.isPassedOver(to));
  const origins = [...new Set(queued.map(({ from }) => from))].map((from) => {
    const cells = queued.filter((tried) => tried.from === from).map(({ to }) => to);
    return t('{0} from {1}', cells.join(', '), from);
  });
  const isWhole = queued.length === fates.queued;
  const turnedAway = fates.seen > 0 && t('Repeats turned away: {0}.', grouped(fates.seen));

  if (search.rules.doublingMinutes === 0) {
    const chains = chainsOf(timeline);
    const steps = listed(origins, isWhole, LONGEST_CHAINS);
    return {
      headline: t(
        'Minute {0}. Cells added by free doubling: {1}.',
        grouped(minute),
        grouped(fates.queuedFirst),
      ),
      lines: [
        chains.length > 0 && t('Free: {0}', listed(chains, true, LONGEST_CHAINS)),
        origins.length > 0 && t('Queued for minute {0}: {1}', next, steps),
        turnedAway,
      ],
    };
  }
  const list = listed(origins, isWhole, LONGEST_LIST);
  const byMove = MOVES.map((move) => t('{0} by {1}', grouped(queuedBy[move]), MOVE_SIGNS[move]));
  return {
    headline: !isAtStop
      ? t('Minute {0}. New cells so far: {1}.', next, count)
      : fates.queued === 1
        ? t('Minute {0} reaches 1 new cell.', next)
        : t('Minute {0} reaches {1} new cells.', next, count),
    lines: list.endsWith('…')
      ? [
          t('New: {0}', listed(origins, false, LONGEST_LIST / 2)),
          t('In all: {0}.', byMove.join(', ')),
          turnedAway,
        ]
      : [origins.length > 0 && t('New: {0}', list), turnedAway],
  };
}

/** "5 → 10 → 20 → ⋯" for each run of free doublings. */
function chainsOf(timeline: Timeline): string[] {
  return timeline.chains.map((links) => {
    const cells = [links[0]!.from, ...links.map(({ to }) => to)].map((cell) =>
      timeline.isPassedOver(cell) ? '⋯' : cell,
    );
    return (cells.length > 7 ? [...cells.slice(0, 4), '⋯', ...cells.slice(-2)] : cells).join(' → ');
  });
}

function listed(items: readonly string[], isWhole: boolean, longest: number): string {
  let length = 0;
  const kept = items.filter((item, index) => (length += item.length + 2) <= longest || index === 0);
  return [...kept, ...(isWhole && kept.length === items.length ? [] : ['…'])].join('; ');
}

function ending({ search, traced, position, end, minutes }: Timeline): Story {
  const leg = traced.at(-1);
  if (!leg) {
    return {
      headline: t('The cow is taken from the queue: {0}.', minutesText(minutes)),
      lines: [
        t('Cells leave the queue minute by minute, so no later arrival can be faster.'),
        t('Cells visited: {0}.', grouped(search.visited)),
      ],
    };
  }
  return {
    headline:
      position === end
        ? t('The parents lead back to the farmer at {0}. That is the route.', search.pair.n)
        : t('Tracing back: {0} was reached from {1}.', leg.to, leg.from),
    lines: [routeText(leg.from, traced.toReversed()), position === end && minutesText(minutes)],
  };
}

/** When the cow is queued, and why that is not yet the end. */
export function cowNews({ search, lastStep, entries }: Timeline, judge: Judge): string {
  const isWaiting = search.state[search.pair.k] === QUEUED && search.visited > 0;
  const news = lastStep.cow.map(({ fate, from, minute }) =>
    fate === 'queued'
      ? t('The cow is queued for minute {0}, from {1}.', grouped(minute), from)
      : t('A free doubling from {0} puts the cow at the front of the queue.', from),
  );
  if (isWaiting && news.length === 0) {
    return t(
      'The cow is waiting. Cells to take before her: {0}.',
      grouped(entries - search.visited - 1),
    );
  }
  if (isWaiting && lastStep.cow.at(-1)!.fate === 'queued') news.push(whyItGoesOn(judge));
  return news.join(' ');
}

function whyItGoesOn(judge: Judge): string {
  if (judge.doublingMinutes === 0) {
    return t('The search goes on: until a cell is taken, a free doubling may yet reach it sooner.');
  }
  return judge.alsoPrints === 'count'
    ? t('The search goes on until she is taken, to count every route that is as fast.')
    : t(
        'Nothing can reach her sooner, but the search goes on: it looks for her only in the cell that it takes.',
      );
}

/** Said once the route is traced, and all along if the answer shows another. */
export function routeNews({ search, traced }: Timeline, routeIndex: number): string {
  const routes = countsRoutes(search.rules) ? countRoutes(search.pair.n, search.pair.k) : 1;
  return routes > 1 && (routeIndex > 0 || traced.length > 0)
    ? t('A cell keeps only its first parent, so the replay traces route 1 of {0}.', routes)
    : '';
}
