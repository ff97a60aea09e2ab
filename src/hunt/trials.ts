/** A hunt's record of runs. No input is run twice in one build, unless it is to be confirmed. */
import { formatInput } from '../problem/format';
import type { Pairs } from '../problem/moves';
import type { Evidence } from './faults/evidence';
import { firstResult } from './lanes';
import type { Program } from './program';
import { runOn, type Run } from './verdict';

/** Causes are told from the start of an output, and thousands of whole routes would fill memory. */
const OUTPUT_KEPT = 2000;

export class Trials {
  runs = 0;
  sanitizedRulings = 0;
  slowest: Run | undefined;
  private readonly known = new Map<string, Run | undefined>();
  private readonly inputs = new Set<string>();

  constructor(
    readonly program: Program,
    private readonly onRun: () => void,
  ) {}

  get inputsTried(): number {
    return this.inputs.size;
  }

  /** The run, if it failed. */
  async failureOn(input: Pairs, isSanitized: boolean): Promise<Run | undefined> {
    const key = keyOf(input, isSanitized);
    const run = this.known.has(key)
      ? this.known.get(key)
      : await this.runAfresh(input, isSanitized);
    return run?.verdict === 'AC' ? undefined : run;
  }

  /** Runs the input again, with nothing beside it. */
  async confirm({ input, isSanitized, verdict }: Run): Promise<Run | undefined> {
    // The sanitizer build may still be taking a core.
    if (verdict === 'TLE') await this.program.sanitizers();
    const run = await this.runAfresh(input, isSanitized);
    return run?.verdict === 'AC' ? undefined : run;
  }

  /** A time-out counts only if it happens again alone: a cold start or a busy core can cause one. */
  async firstFailure(inputs: Iterable<Pairs>, isSanitized: boolean): Promise<Run | undefined> {
    const iterator = inputs[Symbol.iterator]();
    const remaining = { [Symbol.iterator]: () => iterator };
    for (;;) {
      const failures: Run[] = [];
      const first = await firstResult(this.program.lanes, remaining, async (input) => {
        const failure = await this.failureOn(input, isSanitized);
        if (failure) failures.push(failure);
        return failure;
      });
      if (!first) return undefined;
      // While one lane waited out a false time-out, another may have met a real failure.
      for (const failure of new Set([first, ...failures])) {
        const confirmed = failure.verdict === 'TLE' ? await this.confirm(failure) : failure;
        if (confirmed) return confirmed;
      }
    }
  }

  /** False for a sanitizer run that proved nothing either way. */
  hasRuling(input: Pairs, isSanitized: boolean): boolean {
    return this.known.get(keyOf(input, isSanitized)) !== undefined;
  }

  evidenceFor(failure: Run): Evidence {
    const runs = [...this.known.values()].filter(
      (run): run is Run => run?.isSanitized === failure.isSanitized,
    );
    return {
      judge: this.program.judge,
      shiftsQueue: this.program.shiftsQueue,
      failure,
      failed: runs.filter((run) => run.verdict !== 'AC'),
      passed: runs.filter((run) => run.verdict === 'AC'),
    };
  }

  private async runAfresh(input: Pairs, isSanitized: boolean): Promise<Run | undefined> {
    const run = await runOn(this.program, input, isSanitized);
    const kept = run && { ...run, output: detached(run.output.slice(0, OUTPUT_KEPT)) };
    this.known.set(keyOf(input, isSanitized), kept);
    this.inputs.add(keyOf(input, false));
    this.runs++;
    if (run && isSanitized) this.sanitizedRulings++;
    const isTimed = kept?.verdict === 'AC' && !isSanitized && input.length === 1;
    if (isTimed && kept.milliseconds > (this.slowest?.milliseconds ?? 0)) this.slowest = kept;
    this.onRun();
    return run;
  }
}

const keyOf = (input: Pairs, isSanitized: boolean) =>
  `${isSanitized} ${formatInput(input, 'many')}`;

/** A slice keeps the whole of its string alive, and a copy does not. */
const detached = (text: string) => structuredClone(text);
