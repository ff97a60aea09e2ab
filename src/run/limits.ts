/** What a run may use, and what is said when it uses more. */
import { USUAL_MOST_CASES } from '../hunt/probes';
import type { Failure } from '../hunt/program';
import type { Limits } from '../problem/judges';
import type { Pairs } from '../problem/moves';
import { t } from '../text/wording';
import type { RunSettings } from './build';
import type { Language } from './languages/language';
import { MOST_OUTPUT_MEGABYTES, type Exit } from './process';

/** For a judge whose own limits are not known. */
const DEFAULT_LIMITS: Limits = { seconds: 2, megabytes: 256 };
/** Not a judge's limits, only a guard for the machine. */
export const SANITIZED_CEILING: Limits = { seconds: 10, megabytes: 1024 };

/** A limit that the user sets is taken as it is, with no allowance. */
export function limitsFor({ allowance }: Language, settings: RunSettings): Limits {
  const { seconds, megabytes } = settings.judge.limits ?? DEFAULT_LIMITS;
  return {
    seconds: settings.seconds ?? seconds * allowance.timeFactor,
    megabytes: settings.megabytes ?? megabytes + allowance.extraMegabytes,
  };
}

/** A judge's time limit is for the cases of one of its own files, not for any number of them. */
export function limitsOfRun(language: Language, settings: RunSettings, pairs: Pairs): Limits {
  const { seconds, megabytes } = limitsFor(language, settings);
  return { megabytes, seconds: seconds * Math.ceil(pairs.length / USUAL_MOST_CASES) };
}

export function limitFailure({ exceeded }: Exit, limits: Limits): Failure | undefined {
  const failures = {
    time: { verdict: 'TLE', reason: t('It was still running after {0} s.', limits.seconds) },
    output: { verdict: 'OLE', reason: t('It printed more than {0} MB.', MOST_OUTPUT_MEGABYTES) },
    memory: {
      verdict: 'MLE',
      reason: t('It needed more than {0} MB of memory.', limits.megabytes),
    },
  } as const;
  return exceeded && failures[exceeded];
}
