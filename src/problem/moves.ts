import type { Rules } from './judges';

/** The line runs from 0 to here. */
export const LINE_END = 100_000;

export interface Pair {
  readonly n: number;
  readonly k: number;
}

/** The cases of one input. */
export type Pairs = readonly Pair[];

export const isSamePair = (a?: Pair, b?: Pair): boolean => a?.n === b?.n && a?.k === b?.k;

export const SAMPLE: Pair = { n: 5, k: 17 };

/** In the order that makes the search find the statement's route for the sample. */
export const MOVES = ['double', 'back', 'forward'] as const;
export type Move = (typeof MOVES)[number];

export const MOVE_SIGNS: Record<Move, string> = { double: '×2', back: '−1', forward: '+1' };

export const afterMove = (cell: number, move: Move): number =>
  move === 'double' ? cell * 2 : move === 'back' ? cell - 1 : cell + 1;

export const moveMinutes = (move: Move, rules: Rules): number =>
  move === 'double' ? rules.doublingMinutes : 1;

export const isOnLine = (cell: number): boolean => cell >= 0 && cell <= LINE_END;

export const moveBetween = (from: number, to: number): Move | undefined =>
  isOnLine(to) ? MOVES.find((move) => afterMove(from, move) === to) : undefined;
