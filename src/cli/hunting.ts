/** What `stress` does with each solution. */
import { normalize } from 'node:path';
import { examine } from '../hunt/examine';
import type { HuntOptions } from '../hunt/hunt';
import type { Program } from '../hunt/program';
import type { HuntReport } from '../hunt/report';
import { findJudge } from '../problem/judges';
import type { Source } from '../run/build';
import { withProgram } from '../run/solution';
import { saveCase } from '../testset/saving';
import { Survey } from '../testset/survey';
import { decide } from '../whose/decision';
import { numberOption, type Invocation } from './arguments';
import { localFiles } from './localFiles';
import { openSolution, runSettings } from './running';
import { withSlashes } from './testFiles';

interface Hunted {
  readonly source: Source;
  readonly program: Program;
  readonly options: HuntOptions;
}

/** `then` has the report while the program can still be run. */
export async function huntFile<T>(
  path: string,
  invocation: Invocation,
  survey: Survey,
  signal: AbortSignal,
  onProgress: HuntOptions['onProgress'],
  then: (report: HuntReport, hunted: Hunted) => T | Promise<T>,
): Promise<T> {
  const source = openSolution(path, invocation);
  const evidence = await survey.ofSource(withSlashes(path), source.text);
  const settings = { ...runSettings(invocation), judge: decide(evidence).judge };
  const options = {
    huntSeconds: numberOption(invocation, 'seconds'),
    seed: numberOption(invocation, 'seed'),
    onProgress,
  };
  return withProgram(source, settings, signal, async (program) =>
    then(await examine(program, evidence, options), { source, program, options }),
  );
}

/** For `--save`. Returns the path of the input. */
export async function saveFailure({ flags }: Invocation, { cases, judge }: HuntReport) {
  if (!flags.save || !cases) return undefined;
  return normalize(await saveCase(new Survey(localFiles), flags.save, cases, findJudge(judge)!));
}
