/** What a hunt's verdict alone would leave unsaid. */
import { formatInput } from '../problem/format';
import { t } from '../text/wording';
import { SLOW_QUEUE_ADVICE } from './faults/catalogue';
import type { Trials } from './trials';
import { runOn, type Run } from './verdict';

/** A judge's machine can be this many times slower than a desktop. */
const SLOWER_JUDGE = 5;

export async function notesOn(
  trials: Trials,
  failure: Run | undefined,
  cutShort: readonly string[],
) {
  const notes = [
    !failure && (await slownessNote(trials)),
    await sanitizerNote(trials, failure),
    ...(await trials.program.notes()),
    cutShort.length > 0 &&
      t('Time ran out during: {0}. A longer hunt would try more.', cutShort.join('; ')),
  ];
  return notes.filter((note) => typeof note === 'string');
}

async function sanitizerNote({ program, sanitizedRulings }: Trials, failure: Run | undefined) {
  if (failure && failure.verdict !== 'RE') return undefined;
  const state = await program.sanitizers();
  const works = state === 'none' || (state === 'ready' && (sanitizedRulings > 0 || failure));
  return works
    ? undefined
    : t(
        'Sanitizers are not available with this compiler, so only the optimised build was run. Reads outside an array can go unseen.',
      );
}

async function slownessNote({ slowest, program }: Trials) {
  const isSlow = (run: Run) => run.milliseconds * SLOWER_JUDGE > program.limits.seconds * 1000;
  if (!slowest || !isSlow(slowest)) return undefined;
  const alone = await runOn(program, slowest.input);
  if (!isSlow(alone)) return undefined;
  const seconds = (alone.milliseconds / 1000).toFixed(2);
  const input = formatInput(alone.input, 'one').trim().replaceAll('\n', ' / ');
  const warning = t(
    'It took {0} s on "{1}". On a slower judge that may be too long.',
    seconds,
    input,
  );
  return program.shiftsQueue ? `${warning} ${t(SLOW_QUEUE_ADVICE)}` : warning;
}
