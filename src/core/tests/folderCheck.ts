/** Checks test files one after another, and keeps the totals for a one-line summary. */
import { Coverage } from '../faults/coverage';
import { grouped, inputsText, t } from '../words';
import type { Files } from './discovery';
import { inspect, inspectInvalid, isForeign } from './inspection';
import type { CheckOptions, Inspection } from './inspection';
import { isMeantInvalid, type TestFile } from './layouts';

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

  constructor(private readonly files: Files) {}

  /** Returns nothing for a file of some other problem, unless the user named that very file. */
  async check(test: TestFile, options: CheckOptions, isNamed = false) {
    const { totals } = this;
    const input = await this.files.read(test.path);
    const fullPath = this.files.fullPath(test.path);
    if (!isNamed && isForeign(fullPath, input.text, options.judge)) {
      totals.skipped++;
      return undefined;
    }
    const onPurpose = isMeantInvalid(fullPath);
    const inspection: Inspection = onPurpose
      ? inspectInvalid(test.path, input, options.judge)
      : await inspect(this.files, test, input, options);

    const { problems, cases } = inspection.reading;
    totals.inputs++;
    if (test.answerPaths.length > 0) totals.withAnswers++;
    totals.warnings += problems.warnings;
    if (problems.errors > 0) totals.invalidInputs++;
    else if (!onPurpose) this.coverage.add(cases, options.judge);
    else if (problems.warnings === 0) totals.invalidOnPurpose++;
    for (const answer of inspection.answers) {
      totals.warnings += answer.problems.warnings;
      if (answer.problems.errors > 0) totals.wrongAnswerFiles++;
    }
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
