/** From how a process ended to what went wrong with it, read by its language's patterns. */
import type { Failure } from '../hunt/program';
import type { Limits } from '../problem/judges';
import { t } from '../text/wording';
import type { Reports } from './languages/language';
import { limitFailure } from './limits';
import type { Exit } from './process';

export function failureOf(exit: Exit, reports: Reports, limits: Limits): Failure | undefined {
  const { exitCode, killedBy, errorOutput } = exit;
  const ranOut = exitCode !== 0 && reports.outOfMemory.test(errorOutput);
  const overLimit = limitFailure(
    { ...exit, exceeded: exit.exceeded ?? (ranOut ? 'memory' : undefined) },
    limits,
  );
  if (overLimit || exitCode === 0) return overLimit;
  const exception = [...errorOutput.matchAll(reports.exception)].at(-1)?.[1];
  const reason = exception
    ? t('It stopped with {0}', exception.trim().slice(0, 300))
    : killedBy
      ? t('It crashed with the signal {0}.', killedBy)
      : t('It ended with exit code {0}. A judge requires 0.', String(exitCode));
  return crash(reason, exit, reports);
}

/** A sanitizer build is slower and larger, so it is held to no limit and fails only by a finding. */
export function findingOf(exit: Exit, reports: Reports): Failure | undefined {
  if (exit.exceeded || exit.exitCode === 0) return undefined;
  const finding = reports.sanitizerFinding?.exec(exit.errorOutput)?.slice(1).find(Boolean)?.trim();
  if (!finding) return undefined;
  return crash(
    t('A sanitizer found undefined behaviour: {0}', finding.slice(0, 300)),
    exit,
    reports,
  );
}

function crash(reason: string, { errorOutput }: Exit, reports: Reports): Failure {
  const [isBadIndex, index, size] = reports.badIndex?.exec(errorOutput) ?? [];
  return {
    verdict: 'RE',
    reason,
    badIndex: size
      ? { index: Number(index), size: Number(size) }
      : isBadIndex
        ? 'unnamed'
        : undefined,
    overflowsStack: reports.stackOverflow.test(errorOutput),
  };
}
