import { firstErrorLine, type Language } from './language';

export const JAVASCRIPT: Language = {
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  tools: ['node', process.execPath],
  allowance: { timeFactor: 1, extraMegabytes: 128 },
  recipe: ({ tool, flags, source }) => ({
    build: [tool, ...flags, '--check', source],
    run: () => () => [tool, ...flags, source],
  }),
  queueShift: /\.shift\s*\(/,
  reports: {
    exception: /^([\w$]*(?:Error|Exception)\b.*)/gm,
    outOfMemory: /heap out of memory|invalid size error/,
    stackOverflow: /Maximum call stack/,
    lineAmong: firstErrorLine,
  },
};
