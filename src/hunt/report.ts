/** The outcome of a hunt for a failing input. */
import { formatInput, formatOutput } from '../problem/format';
import { findJudge, type Limits } from '../problem/judges';
import type { Pairs } from '../problem/moves';
import { inputsText, t } from '../text/wording';
import type { Diagnosis } from './program';
import type { Verdict } from './verdict';

export interface HuntReport extends Partial<Diagnosis> {
  readonly verdict: Verdict;
  readonly reason: string;
  readonly judge: string;
  /** The judge's name, and why it was taken. */
  readonly judgeReason?: string;
  readonly limits: Limits;
  readonly runs: number;
  readonly inputsTried: number;
  readonly notes: readonly string[];
  /** These three come with a failure on an input. */
  readonly cases?: Pairs;
  readonly actual?: string;
  readonly smallest?: boolean;
  readonly cause?: string;
  readonly causeId?: string;
}

/** With its cases as the text that the program got and should have printed: `stress --json`. */
export function inText({ cases, ...report }: HuntReport) {
  const judge = findJudge(report.judge)!;
  const input = cases && formatInput(cases, judge.layout);
  return { ...report, input, expected: cases && formatOutput(cases, judge) };
}

export const describePass = ({ inputsTried, reason }: HuntReport): string =>
  `${t('No failing input found among {0}.', inputsText(inputsTried))} ${reason}`;

export const inputHeading = (isSmallest = false): string =>
  isSmallest ? t('Smallest failing input (by N + K)') : t('Failing input');
