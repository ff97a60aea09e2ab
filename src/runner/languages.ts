/** A language is one row: how to find its tools, build, run, and read its error reports. */
import { extname } from 'node:path';
import type { Limits } from '../core/judges';
import { javaFileName, javaMainClass } from './java';

/** A program and its arguments. No shell ever sees it. */
export type Command = readonly [program: string, ...args: string[]];

export interface BuildContext {
  /** The compiler or interpreter. */
  readonly tool: string;
  readonly flags: readonly string[];
  /** A copy of the user's source, in `folder`. */
  readonly source: string;
  readonly folder: string;
  /** Where the user's own headers are. */
  readonly originalFolder: string;
  readonly limits: Limits;
}

export interface Recipe {
  readonly build: Command;
  /** Called after the build, with what the build printed. */
  run(buildOutput: string): Command;
}

export interface Language {
  readonly id: 'c' | 'cpp' | 'python' | 'java' | 'javascript';
  readonly name: string;
  readonly extensions: readonly string[];
  /** Tried in order, when the user has named none. */
  readonly tools: readonly string[];
  /** What a slower language gets on top of the judge's limits. */
  readonly allowance: { readonly timeFactor: number; readonly extraMegabytes: number };
  readonly recipe: (context: BuildContext) => Recipe;
  readonly sanitizedRecipe?: (context: BuildContext) => Recipe;
  /** For a language that cares what the source file is called. */
  readonly fileName?: (text: string) => string;
  /** Whether a stack trace ends, rather than starts, at the place of the error. */
  readonly innermostFrameLast?: boolean;
}

const isWindows = process.platform === 'win32';

const native =
  (name: string, options: readonly string[]) =>
  ({ tool, flags, source, folder, originalFolder }: BuildContext): Recipe => {
    const program = `${folder}/${name}${isWindows ? '.exe' : ''}`;
    const common = ['-DONLINE_JUDGE', '-iquote', originalFolder, source, '-o', program];
    return { build: [tool, ...options, ...common, ...flags, '-lm'], run: () => [program] };
  };

const NATIVE = {
  allowance: { timeFactor: 1, extraMegabytes: 0 },
  recipe: native('optimised', ['-O2']),
  sanitizedRecipe: native('sanitized', [
    '-g1',
    '-fsanitize=address,undefined',
    '-fno-sanitize-recover=all',
    '-D_GLIBCXX_ASSERTIONS',
  ]),
};

/** Also prints the real interpreter, since a version manager's shim can cost more than the run. */
const CHECK_PYTHON =
  'import sys; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec"); print(sys.executable)';

export const LANGUAGES: readonly Language[] = [
  { ...NATIVE, id: 'c', name: 'C', extensions: ['.c'], tools: ['gcc', 'clang', 'cc'] },
  {
    ...NATIVE,
    id: 'cpp',
    name: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    tools: ['g++', 'clang++', 'c++'],
  },
  {
    id: 'python',
    name: 'Python',
    extensions: ['.py'],
    // On Windows, python3 is often a stub that opens the Store.
    tools: isWindows ? ['py', 'python', 'python3'] : ['python3', 'python'],
    allowance: { timeFactor: 3, extraMegabytes: 64 },
    innermostFrameLast: true,
    recipe: ({ tool, flags, source }) => ({
      build: [tool, '-c', CHECK_PYTHON, source],
      run: (printed) => [printed.trim() || tool, ...flags, source],
    }),
  },
  {
    id: 'java',
    name: 'Java',
    extensions: ['.java'],
    tools: ['javac'],
    allowance: { timeFactor: 2, extraMegabytes: 192 },
    fileName: javaFileName,
    recipe: ({ tool, flags, source, folder, limits }) => ({
      build: [tool, '-J-Duser.language=en', '-encoding', 'UTF-8', '-d', folder, ...flags, source],
      run: () => [
        tool.replace(/javac(\.exe)?$/i, 'java$1'),
        // A heap below the limit makes the collector work before garbage counts as memory used.
        `-Xmx${Math.max(16, Math.floor(limits.megabytes * 0.7))}m`,
        '-XX:+UseSerialGC',
        '-XX:-UsePerfData',
        ...['-cp', folder, javaMainClass(folder, source)],
      ],
    }),
  },
  {
    id: 'javascript',
    name: 'JavaScript',
    extensions: ['.js', '.cjs', '.mjs'],
    tools: ['node', process.execPath],
    allowance: { timeFactor: 1, extraMegabytes: 128 },
    recipe: ({ tool, flags, source }) => ({
      build: [tool, ...flags, '--check', source],
      run: () => [tool, ...flags, source],
    }),
  },
];

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES.find((language) => language.extensions.includes(extname(path).toLowerCase()));
