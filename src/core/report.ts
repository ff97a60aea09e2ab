/** The outcome of a hunt for a failing input: the `stress --json` object, and what the panel shows. */
import type { Verdict } from './faults/evidence';
import type { Limits } from './judges';
import { inputsText, t, template } from './words';

export interface HuntReport {
  readonly verdict: Verdict;
  readonly reason: string;
  readonly judge: string;
  readonly limits: Limits;
  readonly runs: number;
  readonly inputsTried: number;
  readonly notes: readonly string[];
  /** These four come with a failure on an input. */
  readonly input?: string;
  readonly expected?: string;
  readonly actual?: string;
  readonly smallest?: boolean;
  readonly cause?: string;
  readonly causeId?: string;
  /** The report of a compiler or a crash, and the source line that it points at, from 1. */
  readonly details?: string;
  readonly line?: number | undefined;
}

const VERDICT_NAMES: Record<Verdict, string> = {
  AC: template('Accepted'),
  WA: template('Wrong answer'),
  RE: template('Runtime error'),
  TLE: template('Time limit exceeded'),
  MLE: template('Memory limit exceeded'),
  OLE: template('Output limit exceeded'),
  CE: template('Compile error'),
};

export const isVerdict = (value: unknown): value is Verdict =>
  typeof value === 'string' && Object.hasOwn(VERDICT_NAMES, value);

export const verdictName = (verdict: Verdict): string =>
  `${t(VERDICT_NAMES[verdict])} (${verdict})`;

export const describePass = ({ inputsTried, reason }: HuntReport): string =>
  `${t('No failing input found among {0}.', inputsText(inputsTried))} ${reason}`;

export const inputHeading = (isSmallest = false): string =>
  isSmallest ? t('Smallest failing input (by N + K)') : t('Failing input');

/** For showing an output, which can be a route of 100,001 positions. */
export const abridged = (text: string, most = 600): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;
