/** Looks for an input that a solution gets wrong, shrinks it, confirms it and explains it. */
import { t } from '../text/wording';
import { crossExamination, findCause } from './faults/cause';
import { firstResult } from './lanes';
import { notesOn } from './notes';
import { fixedStages, openEndedInputs, until } from './plan';
import { seededRandom } from './probes';
import type { Program } from './program';
import type { HuntReport } from './report';
import { Shrinker } from './shrink';
import { Trials } from './trials';
import type { Run } from './verdict';

export interface HuntOptions {
  /** How long to look. Shrinking a failure has its own time. */
  readonly huntSeconds?: number | undefined;
  readonly seed?: number | undefined;
  /** The clock, in milliseconds. */
  readonly now?: () => number;
  /** `done` runs from 0 to 1. */
  readonly onProgress: (activity: string, inputsTried: number, done: number) => void;
}

export const DEFAULT_HUNT_SECONDS = 12;
const SHRINK_MS = 10_000;
const CROSS_EXAMINATION_MS = 3000;
/** Open-ended inputs go in rounds. A sanitizer run costs several plain ones, so it gets fewer. */
const ROUND = { plain: 96, sanitized: 32 };

export const hunt = (program: Program, options: HuntOptions): Promise<HuntReport> =>
  new Hunt(program, options).run();

class Hunt {
  private readonly trials: Trials;
  private readonly budget: number;
  private readonly now: () => number;
  private started: number;
  private activity = t('building');
  private readonly cutShort: string[] = [];

  constructor(
    private readonly program: Program,
    private readonly options: HuntOptions,
  ) {
    this.now = options.now ?? (() => performance.now());
    this.started = this.now();
    this.budget = (options.huntSeconds ?? DEFAULT_HUNT_SECONDS) * 1000;
    this.trials = new Trials(program, () => this.reportProgress());
  }

  async run(): Promise<HuntReport> {
    this.reportProgress();
    // The two builds go side by side, and the hunt starts when the first is ready.
    const building = this.program.build();
    this.program.sanitizers().catch(() => {});
    const errors = await building;
    if (errors) {
      return {
        ...this.basics(),
        ...errors,
        verdict: 'CE',
        reason: t('It does not compile.'),
        notes: [],
      };
    }

    this.started = this.now();
    const found = await this.findFailure();
    if (found) return this.explain(found);
    const notes = await notesOn(this.trials, undefined, this.cutShort);
    return {
      ...this.basics(),
      verdict: 'AC',
      reason: t('Passing these inputs is not a proof.'),
      notes,
    };
  }

  private async findFailure(): Promise<Run | undefined> {
    const { judge } = this.program;
    const random = seededRandom(this.options.seed ?? 1);
    for (const { name, inputs, isSanitized, endsBy } of fixedStages(judge, random)) {
      if (isSanitized && !(await this.hasSanitizers())) continue;
      this.activity = name;
      const left = inputs.values();
      const isOver = this.after(this.budget * endsBy, this.started);
      const failure = await this.trials.firstFailure(until(isOver, left), isSanitized);
      if (failure) return failure;
      if (!left.next().done) this.cutShort.push(name);
    }

    this.activity = t('random inputs');
    const inputs = openEndedInputs(judge, random);
    const isOver = this.after(this.budget, this.started);
    const sanitizedRound = (await this.hasSanitizers()) ? ROUND.sanitized : 0;
    while (!isOver()) {
      const round = [...until(isOver, inputs, ROUND.plain)];
      const failure =
        (await this.trials.firstFailure(until(isOver, round.values()), false)) ??
        (await this.trials.firstFailure(until(isOver, round.values(), sanitizedRound), true));
      if (failure) return failure;
    }
    return undefined;
  }

  private async explain(found: Run): Promise<HuntReport> {
    const { trials, program } = this;
    this.activity = t('shrinking the failing input');
    const { failure, smallest, repeats } = await this.shrink(await this.clearestFormOf(found));

    this.activity = t('looking for the cause');
    const inputs = crossExamination(trials.evidenceFor(failure)).values();
    const [diagnosis] = await Promise.all([
      failure.failure?.diagnose?.(),
      firstResult(program.lanes, until(this.after(CROSS_EXAMINATION_MS), inputs), async (input) => {
        await trials.failureOn(input, failure.isSanitized);
      }),
    ]);
    const cause = repeats ? findCause(trials.evidenceFor(failure)) : undefined;
    const notes = await notesOn(trials, failure, []);
    if (!repeats) {
      notes.unshift(
        t(
          'This input passed when it was run again, so the program does not always behave the same.',
        ),
      );
    }
    return {
      ...this.basics(),
      ...diagnosis,
      ...(cause && { cause: t('{0}. {1}', t(cause.name), t(cause.advice)), causeId: cause.id }),
      verdict: failure.verdict,
      reason: failure.reason,
      cases: failure.input,
      actual: failure.output,
      smallest,
      notes,
    };
  }

  /** A wrong answer or a crash may come from undefined behaviour, which a sanitizer pins to a line. */
  private async clearestFormOf(failure: Run): Promise<Run> {
    if (failure.isSanitized || !['WA', 'RE'].includes(failure.verdict)) return failure;
    if (!(await this.hasSanitizers())) return failure;
    const finding = await this.trials.failureOn(failure.input, true);
    return finding?.verdict === 'RE' ? finding : failure;
  }

  private async shrink(first: Run) {
    const { trials } = this;
    const failures = [first];
    let isEveryRunRuled = true;
    const fails = async (input: Run['input']) => {
      const failure = await trials.failureOn(input, first.isSanitized);
      if (failure) failures.push(failure);
      isEveryRunRuled &&= trials.hasRuling(input, first.isSanitized);
      return failure !== undefined;
    };
    const isOver = this.after(SHRINK_MS);
    const shrinker = new Shrinker(first.input, this.program.judge, fails, () => !isOver());
    await shrinker.shrink();
    const isProven = (await shrinker.prove()) && isEveryRunRuled;

    // At the very edge of a limit a failure may not repeat. Then an earlier, larger one is better.
    const candidates = new Set([failures.at(-1)!, failures[failures.length >> 1]!, first]);
    for (const candidate of candidates) {
      const failure = await trials.confirm(candidate);
      if (failure) {
        return { failure, repeats: true, smallest: isProven && candidate === failures.at(-1) };
      }
    }
    return { failure: first, repeats: false, smallest: false };
  }

  private async hasSanitizers(): Promise<boolean> {
    return (await this.program.sanitizers()) === 'ready';
  }

  /** Returns a test of whether this much time has gone by. */
  private after(milliseconds: number, start = this.now()): () => boolean {
    return () => this.now() >= start + milliseconds;
  }

  private basics() {
    const { trials, program } = this;
    const { judge, limits } = program;
    return { judge: judge.id, runs: trials.runs, inputsTried: trials.inputsTried, limits };
  }

  private reportProgress(): void {
    const done = Math.min(1, (this.now() - this.started) / this.budget);
    this.options.onProgress(this.activity, this.trials.inputsTried, done);
  }
}
