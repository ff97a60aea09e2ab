/** A user's source file as a `Program`: built, and run on inputs the way a judge would. */
import { availableParallelism } from 'node:os';
import type { Diagnosis, Ending, Program } from '../hunt/program';
import { formatInput } from '../problem/format';
import type { Judge, Limits } from '../problem/judges';
import { Builder, type RunSettings, type Source } from './build';
import { toolEnvironment } from './environment';
import { Executor } from './execution';
import { failureOf, findingOf } from './failure';
import { limitsFor, limitsOfRun, SANITIZED_CEILING } from './limits';
import type { Exit } from './process';
import { Scratch } from './scratch';

/** Nothing that the job starts or writes is left when this returns. */
export async function withProgram<T>(
  source: Source,
  settings: RunSettings,
  signal: AbortSignal,
  job: (program: Program) => Promise<T>,
): Promise<T> {
  const scratch = new Scratch();
  const finished = new AbortController();
  try {
    const until = AbortSignal.any([signal, finished.signal]);
    return await job(new Solution(source, settings, scratch, until).under(settings.judge));
  } finally {
    finished.abort();
    scratch.dispose();
  }
}

class Solution {
  private readonly builder: Builder;
  private readonly environment = toolEnvironment();
  private readonly executor: Executor;

  constructor(
    private readonly source: Source,
    private readonly settings: RunSettings,
    scratch: Scratch,
    signal: AbortSignal,
  ) {
    this.builder = new Builder(source, settings, scratch, signal);
    this.executor = new Executor(scratch, signal);
  }

  under(judge: Judge): Program {
    const { language, text } = this.source;
    const settings = { ...this.settings, judge };
    return {
      judge,
      limits: limitsFor(language, settings),
      lanes: Math.min(4, availableParallelism()),
      notes: async () => [],
      shiftsQueue: language.queueShift.test(text),
      build: async () => (await this.builder.plain()).errors,
      sanitizers: async () =>
        (await this.builder.sanitized()) ? 'ready' : language.sanitizedRecipe ? 'missing' : 'none',
      run: (pairs, isSanitized) => {
        const input = formatInput(pairs, judge.layout);
        return isSanitized
          ? this.runSanitized(input)
          : this.run(input, limitsOfRun(language, settings, pairs));
      },
      under: (other) => this.under(other),
    };
  }

  private async run(input: string, limits: Limits): Promise<Ending> {
    const command = (await this.builder.plain()).command!(limits);
    const exit = await this.executor.execute(command, input, limits, this.environment);
    return this.ending(input, exit, failureOf(exit, this.source.language.reports, limits));
  }

  private async runSanitized(input: string): Promise<Ending | undefined> {
    const exit = await this.executeSanitized(input, false);
    const finding = exit && findingOf(exit, this.source.language.reports);
    const provesSomething = finding ?? (exit?.exitCode === 0 && !exit.exceeded);
    return exit && provesSomething ? this.ending(input, exit, finding) : undefined;
  }

  private ending(input: string, exit: Exit, failure: Ending['failure']): Ending {
    const { output, milliseconds, errorOutput } = exit;
    if (failure?.verdict !== 'RE') return { output, milliseconds, failure };
    const diagnose = () => this.diagnoseCrash(input, errorOutput);
    return { output, milliseconds, failure: { ...failure, diagnose } };
  }

  /** An optimised build's crash says nothing of its place, but the sanitizer build's may. */
  private async diagnoseCrash(input: string, report: string): Promise<Diagnosis> {
    const own = this.builder.diagnose(report);
    const again = own.line ? undefined : await this.executeSanitized(input, true);
    return again?.errorOutput ? this.builder.diagnose(again.errorOutput) : own;
  }

  private async executeSanitized(input: string, withLines: boolean): Promise<Exit | undefined> {
    const command = (await this.builder.sanitized())?.(SANITIZED_CEILING);
    const env = {
      ...this.environment,
      // A judge does not mind memory that is never freed, and looking up lines is slow.
      ASAN_OPTIONS: `detect_leaks=0:handle_abort=1:symbolize=${Number(withLines)}`,
      UBSAN_OPTIONS: `print_stacktrace=${Number(withLines)}`,
    };
    return command && this.executor.execute(command, input, SANITIZED_CEILING, env);
  }
}
