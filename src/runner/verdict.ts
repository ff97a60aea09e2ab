/** From how a program ended to a verdict, with its reason. */
import type { Observation, Verdict } from '../core/faults/evidence';
import type { Judge, Limits } from '../core/judges';
import { checkOutput } from '../core/output';
import type { Input } from '../core/probes';
import { describeProblem } from '../core/problems';
import { t } from '../core/words';
import { MOST_OUTPUT_MEGABYTES, type Ending } from './process';

export interface Run extends Observation {
  readonly reason: string;
  readonly milliseconds: number;
  readonly isSanitized: boolean;
}

type Ruling = readonly [verdict: Verdict, reason: string];

const OUT_OF_MEMORY =
  /std::bad_alloc|OutOfMemoryError|\bMemoryError\b|heap out of memory|invalid size error/;
const SANITIZER_FINDING =
  /runtime error: (.*)|(Assertion '.*' failed)|ERROR: (AddressSanitizer: [\w-]+)/;
const EXCEPTION =
  /^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Error|Exception)\b.*)|what\(\):\s*(.*)/gm;

export function rule(ending: Ending, input: Input, judge: Judge, limits: Limits): Ruling {
  const { exceeded, exitCode, killedBy, errorOutput } = ending;
  if (exceeded === 'time') return ['TLE', t('It was still running after {0} s.', limits.seconds)];
  if (exceeded === 'output') {
    return ['OLE', t('It printed more than {0} MB.', MOST_OUTPUT_MEGABYTES)];
  }
  if (exceeded === 'memory' || (exitCode !== 0 && OUT_OF_MEMORY.test(errorOutput))) {
    return ['MLE', t('It needed more than {0} MB of memory.', limits.megabytes)];
  }
  if (exitCode === 0) return ruleOnOutput(ending, input, judge);
  const exception = [...errorOutput.matchAll(EXCEPTION)].at(-1);
  if (exception) {
    return ['RE', t('It stopped with {0}', (exception[1] ?? exception[2]!).trim().slice(0, 300))];
  }
  if (killedBy) return ['RE', t('It crashed with the signal {0}.', killedBy)];
  return ['RE', t('It ended with exit code {0}. A judge requires 0.', String(exitCode))];
}

/**
 * A sanitizer build is slower and larger, and its stack frames are too, so it is held to no limit.
 * It fails only by a finding or a wrong answer. Anything else proves nothing, and gives no ruling.
 */
export function ruleOnSanitized(ending: Ending, input: Input, judge: Judge): Ruling | undefined {
  if (ending.exceeded) return undefined;
  if (ending.exitCode === 0) return ruleOnOutput(ending, input, judge);
  const finding = SANITIZER_FINDING.exec(ending.errorOutput)?.slice(1).find(Boolean);
  if (!finding || /stack-overflow|out-of-memory/.test(finding)) return undefined;
  return ['RE', t('A sanitizer found undefined behaviour: {0}', finding.trim().slice(0, 300))];
}

function ruleOnOutput({ output }: Ending, input: Input, judge: Judge): Ruling {
  const { firstError } = checkOutput(input, judge, output).problems;
  return firstError ? ['WA', describeProblem(firstError)] : ['AC', ''];
}
