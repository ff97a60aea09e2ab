/**
 * Moves through a finished search. A position is the number of queue entries taken, and past the
 * last of them, of legs traced back. Going back runs the search again: that takes about a
 * millisecond, so no history is kept.
 */
import type { Move } from '../../problem/moves';
import { legsOf, type Leg } from '../../problem/routes';
import { VISITED, type Search } from '../../problem/search';
import type { ReplayState } from '../protocol';

type Unit = ReplayState['by'];

export class Timeline {
  position: number;
  private readonly entries: number;
  private readonly legs: readonly Leg[];
  /** The positions at which a whole minute is done, between the start and the tracing. */
  private readonly minuteStops: Int32Array;

  constructor(
    readonly search: Search,
    route: readonly Move[],
  ) {
    const { pair, minute, state } = search;
    this.position = this.entries = search.visited;
    this.legs = legsOf(pair.n, route);
    const layers = minute[pair.k]! + 1;
    const stops = (this.minuteStops = new Int32Array(1 + layers + this.legs.length));
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] === VISITED) stops[minute[cell]! + 1]!++;
    }
    for (let stop = 1; stop < stops.length; stop++) {
      stops[stop] = stops[stop - 1]! + (stop > layers ? 1 : stops[stop]!);
    }
  }

  get end(): number {
    return this.entries + this.legs.length;
  }

  /** From the cow backwards. */
  get traced(): Leg[] {
    return this.legs.toReversed().slice(0, Math.max(0, this.position - this.entries));
  }

  lastStop(by: Unit): number {
    return by === 'entry' ? this.end : this.minuteStops.length - 1;
  }

  /** In the middle of a minute, the stop before it. */
  stop(by: Unit): number {
    return by === 'entry'
      ? this.position
      : this.minuteStops.findLastIndex((position) => position <= this.position);
  }

  goToStop(stop: number, by: Unit): void {
    const within = Math.max(0, Math.min(stop, this.lastStop(by)));
    this.seek(by === 'entry' ? within : this.minuteStops[within]!);
  }

  step(count: number, by: Unit): void {
    const stop = this.stop(by);
    const isBetweenStops = by === 'minute' && this.minuteStops[stop] !== this.position;
    this.goToStop(stop + count + (count < 0 && isBetweenStops ? 1 : 0), by);
  }

  /** Like `step`, but a long stride halts at the cow, so that the tracing is seen. */
  play(count: number, by: Unit): void {
    const wasSearching = this.position < this.entries;
    this.step(count, by);
    if (wasSearching) this.seek(Math.min(this.position, this.entries));
  }

  seek(position: number): void {
    this.position = Math.min(position, this.end);
    const taken = Math.min(position, this.entries);
    if (taken < this.search.visited) this.search.restart();
    while (this.search.visited < taken) this.search.advance();
  }
}
