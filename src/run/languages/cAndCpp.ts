import { firstErrorLine, type BuildContext, type Language, type Recipe } from './language';

const recipe =
  (name: string, options: readonly string[]) =>
  ({ tool, flags, source, folder, originalFolder }: BuildContext): Recipe => {
    const program = `${folder}/${name}${process.platform === 'win32' ? '.exe' : ''}`;
    const common = ['-DONLINE_JUDGE', '-iquote', originalFolder, source, '-o', program];
    return { build: [tool, ...options, ...common, ...flags, '-lm'], run: () => () => [program] };
  };

const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

export const C: Language = {
  id: 'c',
  name: 'C',
  extensions: ['.c'],
  tools: ['gcc', 'clang', 'cc'],
  allowance: { timeFactor: 1, extraMegabytes: 0 },
  recipe: recipe('optimised', ['-O2']),
  sanitizedRecipe: recipe('sanitized', ['-g1', ...SANITIZERS, '-D_GLIBCXX_ASSERTIONS']),
  queueShift: /\.erase\s*\(\s*\w+\.begin\s*\(\s*\)\s*\)/,
  reports: {
    sourceError: /undefined (?:reference|symbol)/i,
    exception: /what\(\):\s*(.*)/g,
    outOfMemory: /std::bad_alloc/,
    stackOverflow: /stack-overflow/,
    badIndex: /index (-?\d+) out of bounds for type '[^'[]*\[(\d+)/,
    sanitizerFinding:
      /runtime error: (.*)|(Assertion '.*' failed)|ERROR: (AddressSanitizer: (?!stack-overflow|out-of-memory)[\w-]+)/,
    noise: /\n(?:Shadow bytes around|AddressSanitizer can not)[^]*/,
    lineAmong: firstErrorLine,
  },
};

export const CPP: Language = {
  ...C,
  id: 'cpp',
  name: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  tools: ['g++', 'clang++', 'c++'],
};
