import type { Files } from './files';
import { answerFinder, folderOf, inFolder, isTestInput, type TestFile } from './names';

const NEVER_TESTS = new Set(['.git', 'node_modules']);

/** Every file under a folder that is named like an input, with 2 before 10. */
export async function* findTests(
  files: Files,
  folder: string,
  onUnreadable: (path: string, error: unknown) => void,
): AsyncGenerator<TestFile> {
  const entries = await files.list(folder).catch((error: unknown) => {
    onUnreadable(folder, error);
    return [];
  });
  const sorted = entries.toSorted((a, b) => compareNames(a.name, b.name));
  const names = sorted.filter((entry) => !entry.isFolder).map((entry) => entry.name);
  const withAnswers = answerFinder(names);
  yield* names
    .map((name) => withAnswers(inFolder(folder, name)))
    .filter((test) => isTestInput({ ...test, path: files.fullPath(test.path) }));
  for (const { name, isFolder } of sorted) {
    if (!isFolder || NEVER_TESTS.has(name)) continue;
    yield* findTests(files, inFolder(folder, name), onUnreadable);
  }
}

/** One input, whatever its name, with the answer files beside it. */
export async function testAt(files: Files, path: string): Promise<TestFile> {
  const entries = await files.list(folderOf(path)).catch(() => []);
  return answerFinder(entries.filter((entry) => !entry.isFolder).map((entry) => entry.name))(path);
}

export function compareNames(a: string, b: string): number {
  const key = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
  return key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0;
}
