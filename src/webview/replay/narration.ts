/** The state of the search in words: all that the grid shows, for reading and for screen readers. */
import { afterMove, MOVE_SIGNS, MOVES } from '../../problem/moves';
import type { Fate, Search } from '../../problem/search';
import { grouped, t } from '../../text/wording';
import { fill, html } from '../dom';
import type { Timeline } from './timeline';

const QUEUE_SHOWN = 7;

const fateText = (fate: Fate) =>
  ({
    queued: t('queued'),
    queuedFirst: t('free: queued at the front'),
    seen: t('already seen'),
    offLine: t('off the line'),
  })[fate];

export class Narration {
  readonly headline = html('p', { id: 'headline', role: 'status' });
  private readonly currentHeading = html('h3');
  private readonly moves = html('ul', { id: 'fates' });
  private readonly queueHeading = html('h3');
  private readonly queue = html('ol', { id: 'queue', 'aria-label': t('Front of the queue') });
  readonly details = html(
    'div',
    { id: 'narration' },
    html('div', {}, this.currentHeading, this.moves),
    html('div', {}, this.queueHeading, this.queue),
  );

  show(timeline: Timeline, isPlaying: boolean): void {
    const { search } = timeline;
    const { current, queueLength } = search;
    // A screen reader could not keep up with playback.
    this.headline.ariaLive = isPlaying ? 'off' : 'polite';
    fill(this.headline, headlineOf(timeline));
    fill(
      this.currentHeading,
      current < 0 ? t('No cell is taken yet') : t('Current cell: {0}', current),
    );
    fill(
      this.moves,
      ...(search.caught
        ? [html('li', {}, t('The cow is here, so no move is tried.'))]
        : fateItems(search)),
    );
    fill(this.queueHeading, t('Queue, front first (length {0})', grouped(queueLength)));
    fill(
      this.queue,
      ...search.queueFront(QUEUE_SHOWN).map((cell) => html('li', {}, String(cell))),
      queueLength > QUEUE_SHOWN && html('li', { class: 'more' }, '…'),
    );
  }
}

const fateItems = ({ fates, current }: Search) =>
  fates.map((fate, index) => {
    const move = MOVES[index]!;
    const target = html(
      'span',
      { class: 'target' },
      `${MOVE_SIGNS[move]} → ${afterMove(current, move)}`,
    );
    return html(
      'li',
      { class: fate },
      target,
      ' ',
      html('span', { class: 'fate' }, fateText(fate)),
    );
  });

function headlineOf({ search, traced, position, end }: Timeline): string {
  const { pair, current, minute, visited } = search;
  const leg = traced.at(-1);
  if (position === 0) return t('The search starts with the farmer, {0}, in the queue.', pair.n);
  if (!search.caught) {
    return t('Minute {0}. Cells visited: {1}.', grouped(minute[current]!), grouped(visited));
  }
  if (!leg) {
    return t(
      'The cow is reached in minute {0}. Cells visited: {1}.',
      grouped(minute[current]!),
      grouped(visited),
    );
  }
  if (position === end) {
    return t('The parents lead back to the farmer at {0}. That is the route.', pair.n);
  }
  return t('Tracing back: {0} was reached from {1}.', leg.to, leg.from);
}
