import { join } from 'node:path';
import { judgeName } from '../problem/judges';
import { generateFiles } from '../testset/generator';
import { saveGenerated } from '../testset/saving';
import { Obstacle } from '../text/obstacle';
import { usageError, type Invocation } from './arguments';
import { localFiles } from './localFiles';
import { OK, print, printJson } from './terminal';

export async function run({ operands, judge, flags }: Invocation): Promise<number> {
  if (operands.length !== 1) throw usageError('generate takes one folder.');
  const folder = operands[0]!;
  const generated = generateFiles(judge, flags.cph === true);
  const { names, pairs: tests } = (await saveGenerated(
    localFiles,
    folder,
    generated,
    async (clashes) => {
      if (flags.force) return true;
      const others = clashes.length > 1 ? ` and ${clashes.length - 1} more` : '';
      throw new Obstacle(
        `${join(folder, clashes[0]!)}${others} would be overwritten, so nothing was written. Choose another folder, or pass --force.`,
      );
    },
  ))!;

  if (flags.json) {
    printJson({ judge: judge.id, tests, files: names.map((name) => join(folder, name)) });
  } else {
    print(
      `Wrote ${tests} test file pairs for ${judgeName(judge)} to ${folder}${flags.cph ? ', with cph.json' : ''}.`,
    );
  }
  return OK;
}
