/** What the panel keeps while it is hidden and across a reload. A new shape needs a migration here. */
import type { Subject } from './messages';
import { isSubject, oneOf, optional, shaped, whole } from './validation';

export const STATE_VERSION = 1;

export interface ReplayState {
  readonly by: 'minute' | 'entry';
  /** Queue entries taken, and after the last of them, legs traced back. */
  readonly position: number;
  /** Steps a second. */
  readonly speed: number;
  /** Cells in a row of the grid. Missing until the user zooms. */
  readonly columns?: number | undefined;
}

export interface SavedState {
  readonly version: typeof STATE_VERSION;
  readonly subject: Subject;
  readonly routeIndex: number;
  readonly replay: ReplayState;
}

const isSavedState = shaped({
  version: oneOf(STATE_VERSION),
  subject: isSubject,
  routeIndex: whole(0),
  replay: shaped({
    by: oneOf('minute', 'entry'),
    position: whole(0),
    speed: whole(1),
    columns: optional(whole(1)),
  }),
});

export const readSavedState = (value: unknown): SavedState | undefined =>
  isSavedState(value) ? (value as SavedState) : undefined;
