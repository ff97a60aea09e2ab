/** How test files are named, and which answer file goes with which input. Paths use "/". */

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string =>
  path.includes('/') ? path.slice(0, path.lastIndexOf('/')) || '/' : '.';

export const inFolder = (folder: string, name: string): string =>
  folder === '.' ? name : `${folder.replace(/\/$/, '')}/${name}`;

/** An input's name, and the names that its answer file may have. Case is ignored. */
const LAYOUTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(.*)\.in$/i, ['$1.out', '$1.ans']],
  [/^I\.(\d+)$/i, ['O.$1']],
  [/^(\d+)$/, ['$1.a']],
  [/^(.*)input([-_]?\d*)\.txt$/i, ['$1output$2.txt']],
];

/** The same names as a glob, for the editor's file search. */
export const INPUT_GLOB =
  '**/{*.[iI][nN],[Ii].[0-9]*,*[iI][nN][pP][uU][tT]*.[tT][xX][tT],[0-9],[0-9][0-9],[0-9][0-9][0-9]}';

/** Build tools' files: never a test, whatever judge their folder has. */
const TEMPLATE =
  /^(?:.*makefile|manifest|configure|doxyfile|.*requirements.*|constraints|.*\.(?:h|hpp|c|cpp|cmake|pc|py|sh|mk|spec|conf|cfg|xml|json|desktop|service))\.in$/i;

export const isTemplateName = (path: string): boolean => TEMPLATE.test(nameOf(path));

/** Kattis keeps inputs there that a validator must refuse. */
export const isMeantInvalid = (path: string): boolean => /(?:^|\/)invalid_inputs?\//i.test(path);

/** In lower case. */
export function answerNames(inputPath: string): string[] {
  const name = nameOf(inputPath);
  // macOS leaves such a twin of each file in an archive.
  if (name.startsWith('._')) return [];
  const [pattern, answers] = LAYOUTS.find(([input]) => input.test(name)) ?? [/$/, []];
  return answers.map((answer) => name.replace(pattern, answer).toLowerCase());
}

export const hasInputName = (path: string): boolean => answerNames(path).length > 0;

export const hasAnswerName = (path: string): boolean =>
  /\.(?:out|ans|a)$|^O\.\d+$|output[-_]?\d*\.txt$/i.test(nameOf(path));

export interface TestFile {
  readonly path: string;
  readonly answerPaths: readonly string[];
}

/** Pairs inputs with the answer files among one folder's names. */
export function answerFinder(names: readonly string[]): (inputPath: string) => TestFile {
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const exact = new Set(names);
  return (path) => {
    const name = nameOf(path);
    const answers = answerNames(path).flatMap((lower) => {
      // Where "a.out" and "A.out" both exist, each goes with its own input.
      const dot = lower.lastIndexOf('.');
      const sameStem = name.slice(0, dot) + lower.slice(dot);
      const isSameStem = exact.has(sameStem) && sameStem.toLowerCase() === lower;
      return isSameStem ? sameStem : (byLowerCase.get(lower) ?? []);
    });
    return { path, answerPaths: answers.map((answer) => inFolder(folderOf(path), answer)) };
  };
}

/** A bare number is an input's name only in Polygon's layout. */
export function isTestInput({ path, answerPaths }: TestFile): boolean {
  if (!/^\d+$/.test(nameOf(path))) return hasInputName(path);
  return answerPaths.length > 0 || nameOf(folderOf(path)).toLowerCase() === 'tests';
}

/** "failing-1", or the first one after it that no file among these names has. */
export function freeStem(names: readonly string[]): string {
  const taken = new Set(names.map((name) => name.toLowerCase().replace(/\.[^.]*$/, '')));
  let number = 1;
  while (taken.has(`failing-${number}`)) number++;
  return `failing-${number}`;
}
