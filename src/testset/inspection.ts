/** One test file and its answer files, checked. The editor and the command line share this. */
import { BAD, eachCase } from '../input/cases';
import type { Decoded } from '../input/decode';
import { readInput, type Reading } from '../input/reader';
import { shapeOf } from '../input/shape';
import { checkBytes, readStrictly } from '../input/strict';
import { DiagnosticLog, FILE_START } from '../problem/diagnostics';
import type { Judge } from '../problem/judges';
import { checkOutput, type OutputCheck } from '../problem/output';
import type { Files } from './files';
import { isMeantInvalid, isTemplateName, type TestFile } from './names';

export interface CheckOptions {
  readonly judge: Judge;
  readonly strict: boolean;
}

export interface AnswerFile extends OutputCheck {
  readonly path: string;
}

export interface Inspection {
  readonly path: string;
  readonly judge: Judge;
  readonly reading: Reading;
  /** Empty when there is no answer file, or when a broken input leaves nothing to compare. */
  readonly answers: readonly AnswerFile[];
}

export async function inspect(
  files: Files,
  test: TestFile,
  input: Decoded,
  { judge, strict }: CheckOptions,
): Promise<Inspection> {
  const reading = strict ? readStrictly(input, judge) : readInput(input.text, judge);
  const hasBadCase = reading.cases.n.length === 0 || reading.cases.n.includes(BAD);
  const answers: AnswerFile[] = [];
  for (const path of test.answerPaths) {
    const source = await files.read(path);
    const check = checkOutput(eachCase(reading.cases), judge, source.text);
    // With a bad line, answers can be told apart only while their number still fits.
    const isShifted = check.diagnostics.list.some(
      ({ code }) => code === 'missingOutput' || code === 'extraOutput',
    );
    if (hasBadCase && isShifted) continue;
    // A judge compares tokens, so the form of an answer file is never more than a warning.
    if (strict) checkBytes(source, 'warning', check.diagnostics);
    answers.push({ ...check, path });
  }
  return { path: test.path, judge, reading, answers };
}

/** An input that is invalid on purpose has one possible finding: that it is valid after all. */
export function inspectInvalid(path: string, input: Decoded, judge: Judge): Inspection {
  const reading = readStrictly(input, judge);
  const diagnostics = new DiagnosticLog();
  if (reading.diagnostics.errors === 0) diagnostics.addOnce('warning', 'notInvalid', FILE_START);
  return { path, judge, reading: { ...reading, diagnostics }, answers: [] };
}

/** Whether a file met in a folder belongs to something else. Choosing a judge claims the doubtful. */
export function isForeign(path: string, text: string, judge: Judge): boolean {
  if (isTemplateName(path)) return shapeOf(text) !== 'ours';
  return judge.layout === 'any' && !isMeantInvalid(path) && shapeOf(text) === 'foreign';
}

/** The input and each answer file, with what is wrong in it. */
export const filesOf = ({ path, reading, answers }: Inspection) => [
  { path, diagnostics: reading.diagnostics },
  ...answers,
];
