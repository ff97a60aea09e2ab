/** Writing test files. Nothing here overwrites unasked. */
import { formatInput, formatOutput } from '../problem/format';
import type { Judge } from '../problem/judges';
import type { Pairs } from '../problem/moves';
import type { Files } from './files';
import type { GeneratedFile } from './generator';
import { inFolder } from './names';

/** In lower case. A folder that does not exist yet has none, but one that cannot be read throws. */
async function namesIn(files: Files, folder: string): Promise<string[]> {
  const entries = (await files.kindOf(folder)) ? await files.list(folder) : [];
  return entries.map(({ name }) => name.toLowerCase());
}

/** Writes failing-1.in and failing-1.out, or the next free number. Returns the input's path. */
export async function saveCase(files: Files, folder: string, cases: Pairs, judge: Judge) {
  const taken = new Set((await namesIn(files, folder)).map((name) => name.replace(/\.[^.]*$/, '')));
  let number = 1;
  while (taken.has(`failing-${number}`)) number++;
  const stem = inFolder(folder, `failing-${number}`);
  await files.write(`${stem}.in`, formatInput(cases, judge.layout));
  await files.write(`${stem}.out`, formatOutput(cases, judge));
  return `${stem}.in`;
}

/** Returns nothing, and writes nothing, unless `mayOverwrite` agrees about the names that exist. */
export async function saveGenerated(
  files: Files,
  folder: string,
  generated: readonly GeneratedFile[],
  mayOverwrite: (names: string[]) => Promise<boolean>,
) {
  const present = new Set(await namesIn(files, folder));
  const names = generated.map(({ name }) => name);
  const clashes = names.filter((name) => present.has(name));
  if (clashes.length > 0 && !(await mayOverwrite(clashes))) return undefined;
  for (const { name, text } of generated) await files.write(inFolder(folder, name), text);
  return { names, pairs: names.filter((name) => name.endsWith('.in')).length };
}
