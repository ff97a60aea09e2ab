/** Test files named on the command line: found, checked, and their problems printed. */
import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { findTests, testAt } from '../core/tests/discovery';
import { FolderCheck } from '../core/tests/folderCheck';
import { filesOf, type CheckOptions, type Inspection } from '../core/tests/inspection';
import type { TestFile } from '../core/tests/layouts';
import { Obstacle } from '../core/words';
import { disk, unreadable } from '../runner/disk';
import { printError, printProblems, problemsAsJson } from './terminal';

export interface FoundTest extends TestFile {
  /** Named by the user, rather than met in a folder. */
  readonly isNamed: boolean;
}

export class TestFiles {
  readonly check = new FolderCheck(disk);
  readonly problems: ReturnType<typeof problemsAsJson> = [];
  readonly unreadable: string[] = [];

  constructor(private readonly options: CheckOptions) {}

  async find(operands: readonly string[]): Promise<FoundTest[]> {
    const tests = new Map<string, FoundTest>();
    for (const operand of operands) {
      const path = operand.split(sep).join('/');
      try {
        if (!statSync(path).isDirectory()) {
          tests.set(path, { ...(await testAt(disk, path)), isNamed: true });
          continue;
        }
      } catch (error) {
        this.onUnreadable(unreadable(path, error));
        continue;
      }
      for await (const test of findTests(disk, path, (error) => this.onUnreadable(error))) {
        if (!tests.has(test.path)) tests.set(test.path, { ...test, isNamed: false });
      }
    }
    // A shell's `tests/*` names the answer files too.
    const answers = new Set([...tests.values()].flatMap((test) => test.answerPaths));
    return [...tests.values()].filter((test) => !answers.has(test.path));
  }

  async inspect(test: FoundTest): Promise<Inspection | undefined> {
    try {
      const inspection = await this.check.check(test, this.options, test.isNamed);
      if (!inspection) {
        printError(`${test.path}: note: skipped, as it does not look like this problem's input.`);
      }
      for (const { path, problems } of inspection ? filesOf(inspection) : []) {
        printProblems(path, problems);
        this.problems.push(...problemsAsJson(path, problems));
      }
      return inspection;
    } catch (error) {
      this.onUnreadable(error);
      return undefined;
    }
  }

  private onUnreadable(error: unknown): void {
    if (!(error instanceof Obstacle)) throw error;
    this.check.totals.unreadable++;
    this.unreadable.push(error.message);
    printError(`catch-that-cow: ${error.message}`);
  }
}
