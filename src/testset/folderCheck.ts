/** Finds and checks test files for the editor and the command line, and keeps the totals. */
import { Coverage } from '../hunt/faults/coverage';
import { Obstacle } from '../text/obstacle';
import { grouped, inputsText, t } from '../text/wording';
import { findTests, testAt } from './discovery';
import type { Files } from './files';
import { inspect, inspectInvalid, isForeign } from './inspection';
import type { CheckOptions, Inspection } from './inspection';
import { isMeantInvalid, type TestFile } from './names';

export interface FoundTest extends TestFile {
  /** Named by the user, rather than met in a folder. */
  readonly isNamed: boolean;
}

export interface CheckListener {
  optionsFor(path: string): CheckOptions;
  onChecked(inspection: Inspection): void;
  onSkipped(path: string): void;
  onUnreadable(path: string, obstacle: Obstacle): void;
  isCancelled?(): boolean;
}

export class FolderCheck {
  readonly totals = {
    inputs: 0,
    withAnswers: 0,
    invalidInputs: 0,
    wrongAnswerFiles: 0,
    warnings: 0,
    invalidOnPurpose: 0,
    skipped: 0,
    unreadable: 0,
  };
  readonly coverage = new Coverage();

  constructor(
    private readonly files: Files,
    private readonly listener: CheckListener,
  ) {}

  /** The inputs among these files, and under these folders. */
  async find(paths: readonly string[]): Promise<FoundTest[]> {
    const { files } = this;
    const tests = new Map<string, FoundTest>();
    for (const path of paths) {
      const kind = await files.kindOf(path);
      // Reading it says why it is not there.
      if (!kind && !(await files.read(path).catch((error) => this.onUnreadable(path, error)))) {
        continue;
      }
      if (kind !== 'folder') {
        tests.set(path, { ...(await testAt(files, path)), isNamed: true });
        continue;
      }
      for await (const test of findTests(files, path, this.onUnreadable)) {
        if (this.listener.isCancelled?.()) break;
        if (!tests.has(test.path)) tests.set(test.path, { ...test, isNamed: false });
      }
    }
    // A shell's `tests/*` names the answer files too.
    const answers = new Set([...tests.values()].flatMap((test) => test.answerPaths));
    return [...tests.values()].filter((test) => !answers.has(test.path));
  }

  /** Returns nothing for a file that cannot be read, or is another problem's and was not named. */
  check(test: FoundTest): Promise<Inspection | undefined> {
    return this.inspect(test).catch((error: unknown) => void this.onUnreadable(test.path, error));
  }

  private readonly onUnreadable = (path: string, error: unknown): void => {
    if (!(error instanceof Obstacle)) throw error;
    this.totals.unreadable++;
    this.listener.onUnreadable(path, error);
  };

  private async inspect(test: FoundTest) {
    const options = this.listener.optionsFor(test.path);
    const { totals } = this;
    const input = await this.files.read(test.path);
    const fullPath = this.files.fullPath(test.path);
    if (!test.isNamed && isForeign(fullPath, input.text, options.judge)) {
      totals.skipped++;
      this.listener.onSkipped(test.path);
      return undefined;
    }
    const onPurpose = isMeantInvalid(fullPath);
    const inspection: Inspection = onPurpose
      ? inspectInvalid(test.path, input, options.judge)
      : await inspect(this.files, test, input, options);

    const { diagnostics, cases } = inspection.reading;
    totals.inputs++;
    if (test.answerPaths.length > 0) totals.withAnswers++;
    totals.warnings += diagnostics.warnings;
    if (diagnostics.errors > 0) totals.invalidInputs++;
    else if (!onPurpose) this.coverage.add(cases, options.judge);
    else if (diagnostics.warnings === 0) totals.invalidOnPurpose++;
    for (const answer of inspection.answers) {
      totals.warnings += answer.diagnostics.warnings;
      if (answer.diagnostics.errors > 0) totals.wrongAnswerFiles++;
    }
    this.listener.onChecked(inspection);
    return inspection;
  }

  get hasFindings(): boolean {
    return this.totals.invalidInputs + this.totals.wrongAnswerFiles > 0;
  }

  get otherJudgeNote(): string | undefined {
    const { wrongAnswerFiles, withAnswers } = this.totals;
    const isLikely = wrongAnswerFiles > 1 && 2 * wrongAnswerFiles > withAnswers;
    return isLikely ? t('Most answer files differ. They may be for another judge.') : undefined;
  }

  get summary(): string {
    const { totals } = this;
    const { inputs, withAnswers } = totals;
    const parts = [
      totals.invalidInputs > 0 && t('Invalid inputs: {0}.', grouped(totals.invalidInputs)),
      totals.wrongAnswerFiles > 0 &&
        t('Wrong answer files: {0}.', grouped(totals.wrongAnswerFiles)),
      totals.unreadable > 0 && t('Unreadable: {0}.', grouped(totals.unreadable)),
      inputs > 0 && !this.hasFindings && totals.unreadable === 0 && t('No errors.'),
      totals.warnings > 0 && t('Warnings: {0}.', grouped(totals.warnings)),
      totals.invalidOnPurpose > 0 &&
        t('Invalid on purpose: {0}.', grouped(totals.invalidOnPurpose)),
      totals.skipped > 0 && t('Skipped as not this problem: {0}.', grouped(totals.skipped)),
    ];
    const checked =
      inputs === 0
        ? t('No test files to check.')
        : t('Checked {0}, {1} with an answer file.', inputsText(inputs), grouped(withAnswers));
    return [checked, ...parts].filter(Boolean).join(' ');
  }
}
