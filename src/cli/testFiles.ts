/** A check of the test files named on the command line, which prints what it finds. */
import { sep } from 'node:path';
import { FolderCheck } from '../testset/folderCheck';
import { filesOf, type CheckOptions } from '../testset/inspection';
import { localFiles } from './localFiles';
import { diagnosticsAsJson, printDiagnostics, printError } from './terminal';

export async function openCheck(operands: readonly string[], options: CheckOptions) {
  const problems: ReturnType<typeof diagnosticsAsJson> = [];
  const errors: string[] = [];
  const check = new FolderCheck(localFiles, {
    optionsFor: () => options,
    onChecked(inspection) {
      for (const { path, diagnostics } of filesOf(inspection)) {
        printDiagnostics(path, diagnostics);
        problems.push(...diagnosticsAsJson(path, diagnostics));
      }
    },
    onSkipped: (path) =>
      printError(`${path}: note: skipped, as it does not look like this problem's input.`),
    onUnreadable(_, { message }) {
      errors.push(message);
      printError(`catch-that-cow: ${message}`);
    },
  });
  const tests = await check.find(operands.map((operand) => operand.split(sep).join('/')));
  return { check, tests, problems, errors };
}
