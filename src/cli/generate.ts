import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgeName } from '../core/judges';
import { generateFiles } from '../core/tests/generator';
import { Obstacle } from '../core/words';
import { unwritable } from '../runner/disk';
import { usageError, type Invocation } from './arguments';
import { OK, print, printJson } from './terminal';

export async function run({ operands, judge, flags }: Invocation): Promise<number> {
  if (operands.length !== 1) throw usageError('generate takes one folder.');
  const folder = operands[0]!;
  const files = generateFiles(judge, flags.cph === true).map(({ name, text }) => ({
    path: join(folder, name),
    text,
  }));

  try {
    mkdirSync(folder, { recursive: true });
    const existing = files.filter(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (existing.length > 0 && !flags.force) {
      const others = existing.length > 1 ? ` and ${existing.length - 1} more` : '';
      throw new Obstacle(
        `${existing[0]!.path}${others} would be overwritten, so nothing was written. Choose another folder, or pass --force.`,
      );
    }
    for (const { path, text } of files) writeFileSync(path, text);
  } catch (error) {
    throw error instanceof Obstacle ? error : unwritable(folder, error);
  }

  const tests = files.filter(({ path }) => path.endsWith('.in')).length;
  if (flags.json) printJson({ judge: judge.id, tests, files: files.map(({ path }) => path) });
  else {
    print(
      `Wrote ${tests} test file pairs for ${judgeName(judge)} to ${folder}${flags.cph ? ', with cph.json' : ''}.`,
    );
  }
  return OK;
}
