/**
 * The breadth-first search, one queue entry at a time, so that the answer and its replay are the
 * same run. A free move goes to the front of the queue (a 0-1 search). O(LINE_END) time and space.
 */
import type { Rules } from './judges';
import { afterMove, isOnLine, LINE_END, moveBetween, moveMinutes, MOVES } from './moves';
import type { Move, Pair } from './moves';

export const UNSEEN = 0;
export const QUEUED = 1;
export const VISITED = 2;

export type Fate = 'queued' | 'queuedFirst' | 'seen' | 'offLine';

export class Search {
  /** UNSEEN, QUEUED or VISITED, for each cell. */
  readonly state = new Uint8Array(LINE_END + 1);
  readonly minute = new Int32Array(LINE_END + 1);
  /** The cell taken from the queue last, or -1 before the first. */
  current = -1;
  visited = 0;
  queueLength = 0;

  private readonly parent = new Int32Array(LINE_END + 1);
  private readonly queue = new Int32Array(LINE_END + 1);
  private head = 0;
  private tail = 0;

  constructor(
    readonly pair: Pair,
    readonly rules: Rules,
  ) {
    this.restart();
  }

  get caught(): boolean {
    return this.current === this.pair.k;
  }

  restart(): void {
    const { n } = this.pair;
    this.state.fill(UNSEEN);
    this.state[n] = QUEUED;
    this.minute[n] = 0;
    this.queue[0] = n;
    this.head = this.visited = 0;
    this.tail = this.queueLength = 1;
    this.current = -1;
  }

  /** Takes one cell from the queue and, unless it is the cow's, tries its three moves. */
  advance(): void {
    this.take();
    if (!this.caught) for (let i = 0; i < MOVES.length; i++) this.tryMove(MOVES[i]!);
  }

  take(): void {
    // A cell that a free move pulled to the front has left a stale entry behind.
    do this.current = this.queue[this.head++]!;
    while (this.state[this.current] === VISITED);

    this.state[this.current] = VISITED;
    this.visited++;
    this.queueLength--;
  }

  finish(): this {
    while (!this.caught) this.advance();
    return this;
  }

  queueFront(count: number): number[] {
    const cells = new Set<number>();
    for (let i = this.head; i < this.tail && cells.size < count; i++) {
      if (this.state[this.queue[i]!] === QUEUED) cells.add(this.queue[i]!);
    }
    return [...cells];
  }

  /** The moves from the farmer to the current cell, found by following parents back. */
  route(): Move[] {
    const moves: Move[] = [];
    for (let cell = this.current; cell !== this.pair.n; cell = this.parent[cell]!) {
      moves.push(moveBetween(this.parent[cell]!, cell)!);
    }
    return moves.reverse();
  }

  tryMove(move: Move): Fate {
    const cell = afterMove(this.current, move);
    if (!isOnLine(cell)) return 'offLine';
    const cost = moveMinutes(move, this.rules);
    const minute = this.minute[this.current]! + cost;
    if (this.state[cell] === UNSEEN) this.queueLength++;
    else if (this.minute[cell]! <= minute) return 'seen';

    this.state[cell] = QUEUED;
    this.minute[cell] = minute;
    this.parent[cell] = this.current;
    // Only one move is free, so the slot that was just emptied is room enough at the front.
    this.queue[cost === 0 ? --this.head : this.tail++] = cell;
    return cost === 0 ? 'queuedFirst' : 'queued';
  }
}
