/** A user's program, built, and run on inputs the way a judge would. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatInput } from '../core/format';
import { layoutOf, type Judge, type Limits } from '../core/judges';
import { USUAL_MOST_CASES, type Input } from '../core/probes';
import { Obstacle } from '../core/words';
import { Builder, unstartable, type RunSettings, type Source } from './build';
import { diagnose, type Diagnosis } from './diagnosis';
import { toolEnvironment } from './environment';
import type { Command } from './languages';
import { runProcess, sizeOf, type Ending } from './process';
import { Scratch } from './scratch';
import { rule, ruleOnSanitized, type Run } from './verdict';

/** Not a judge's limits, only a guard for the machine. */
const SANITIZED_CEILING: Limits = { seconds: 10, megabytes: 1024 };

export class Solution {
  private readonly builder: Builder;
  private readonly plainEnvironment = toolEnvironment();
  private readonly freeFolders: string[] = [];
  private foldersMade = 0;
  private command: Command | undefined;
  private sanitized: Promise<Command | undefined> | undefined;

  /** Nothing that the job starts or writes is left when this returns. */
  static async use<T>(
    source: Source,
    settings: RunSettings,
    signal: AbortSignal,
    job: (solution: Solution) => Promise<T>,
  ): Promise<T> {
    const scratch = new Scratch();
    const finished = new AbortController();
    try {
      return await job(
        new Solution(source, settings, scratch, AbortSignal.any([signal, finished.signal])),
      );
    } finally {
      finished.abort();
      scratch.dispose();
    }
  }

  private constructor(
    readonly source: Source,
    private readonly settings: RunSettings,
    private readonly scratch: Scratch,
    private readonly signal: AbortSignal,
  ) {
    this.builder = new Builder(source, settings, scratch, signal);
  }

  get judge(): Judge {
    return this.settings.judge;
  }

  get limits(): Limits {
    return this.builder.limits;
  }

  /** Returns the compiler's errors, if there are any. */
  async build(): Promise<Diagnosis | undefined> {
    const built = await this.builder.build(this.source.language.recipe);
    if (built.errors !== undefined) return this.diagnose(built.errors);
    this.command = built.command;
    return undefined;
  }

  /** Starts the sanitizer build, once. False where the language or the machine has none. */
  async hasSanitizers(): Promise<boolean> {
    return (await (this.sanitized ??= this.buildSanitized())) !== undefined;
  }

  async run(input: Input, layout = layoutOf(this.judge)): Promise<Run> {
    // A judge's time limit is for the cases of one of its own files, not for any number of them.
    const seconds = this.limits.seconds * Math.ceil(input.length / USUAL_MOST_CASES);
    const limits = { ...this.limits, seconds };
    const text = formatInput(input, layout);
    const ending = await this.execute(this.command!, text, limits, this.plainEnvironment);
    const [verdict, reason] = rule(ending, input, this.judge, limits);
    return { ...ending, input, verdict, reason, isSanitized: false };
  }

  /** Returns nothing when the run proves nothing. */
  async runSanitized(input: Input): Promise<Run | undefined> {
    if (!(await this.hasSanitizers())) return undefined;
    const ending = await this.executeSanitized(
      (await this.sanitized)!,
      formatInput(input, layoutOf(this.judge)),
      false,
    );
    const ruling = ruleOnSanitized(ending, input, this.judge);
    return ruling && { ...ending, input, verdict: ruling[0], reason: ruling[1], isSanitized: true };
  }

  /** An optimised build's crash says nothing of its place, but the sanitizer build's may. */
  async diagnoseCrash(run: Run, layout = layoutOf(this.judge)): Promise<Diagnosis> {
    const own = this.diagnose(run.errorOutput);
    if (own.line || !(await this.hasSanitizers())) return own;
    const text = formatInput(run.input, layout);
    const { errorOutput } = await this.executeSanitized((await this.sanitized)!, text, true);
    return errorOutput ? this.diagnose(errorOutput) : own;
  }

  private diagnose(report: string): Diagnosis {
    return diagnose(report, this.source, this.builder.copy);
  }

  private async buildSanitized(): Promise<Command | undefined> {
    const { sanitizedRecipe } = this.source.language;
    if (!sanitizedRecipe) return undefined;
    try {
      const built = await this.builder.build(sanitizedRecipe);
      return built.errors === undefined ? built.command : undefined;
    } catch (error) {
      if (error instanceof Obstacle || this.signal.aborted) return undefined;
      throw error;
    }
  }

  private executeSanitized(command: Command, text: string, withLines: boolean): Promise<Ending> {
    // A judge does not mind memory that is never freed, and looking up lines is slow.
    const options = `detect_leaks=0:handle_abort=1:symbolize=${Number(withLines)}`;
    const env = {
      ...this.plainEnvironment,
      ASAN_OPTIONS: options,
      UBSAN_OPTIONS: `print_stacktrace=${Number(withLines)}`,
    };
    return this.execute(command, text, SANITIZED_CEILING, env);
  }

  /** The input is both standard input and `catchcow.in`, which USACO solutions open by name. */
  private async execute(
    command: Command,
    text: string,
    limits: Limits,
    env: NodeJS.ProcessEnv,
  ): Promise<Ending> {
    const { scratch, signal } = this;
    signal.throwIfAborted();
    const folder = this.freeFolders.pop() ?? scratch.subfolder(`run${this.foldersMade++}`);
    const [inputFile, outputFile] = [join(folder, 'catchcow.in'), join(folder, 'catchcow.out')];
    writeFileSync(inputFile, text);
    const options = { scratch, folder, limits, signal, env, inputFile, outputFile };
    const ending = await runProcess(command, options).catch((error: unknown) => {
      throw signal.aborted ? error : unstartable(command, error);
    });
    let { output } = ending;
    if (sizeOf(outputFile) > 0) {
      if (!ending.exceeded) output = readFileSync(outputFile, 'utf8');
      rmSync(outputFile);
    }
    this.freeFolders.push(folder);
    return { ...ending, output: ending.exceeded ? output.slice(0, 2000) : output };
  }
}
