/** Java solutions are rarely called Main, and their file is often not named after their class. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { firstErrorLine, type Language } from './language';

export const JAVA: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  tools: ['javac'],
  allowance: { timeFactor: 2, extraMegabytes: 192 },
  fileName: javaFileName,
  recipe: ({ tool, flags, source, folder }) => ({
    build: [tool, '-J-Duser.language=en', '-encoding', 'UTF-8', '-d', folder, ...flags, source],
    run() {
      const mainClass = javaMainClass(folder, source);
      return ({ megabytes }) => [
        tool.replace(/javac(\.exe)?$/i, 'java$1'),
        // A heap below the limit makes the collector work before garbage counts as memory used.
        `-Xmx${Math.max(16, Math.floor(megabytes * 0.7))}m`,
        ...['-XX:+UseSerialGC', '-XX:-UsePerfData', '-cp', folder, mainClass],
      ];
    },
  }),
  queueShift: /\.remove\s*\(\s*0\s*\)/,
  reports: {
    exception: /^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Error|Exception)\b.*)/gm,
    outOfMemory: /OutOfMemoryError/,
    stackOverflow: /StackOverflowError/,
    badIndex: /Index (-?\d+) out of bounds for length (\d+)/,
    lineAmong: firstErrorLine,
  },
};

const COMMENTS_AND_LITERALS = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const PUBLIC_TYPE =
  /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]/gu;

/** The name that javac demands: that of the public top-level class, if there is one. */
function javaFileName(text: string): string {
  let depth = 0;
  for (const [token, name] of text.replace(COMMENTS_AND_LITERALS, ' ').matchAll(PUBLIC_TYPE)) {
    if (name && depth === 0) return `${name}.java`;
    if (!name) depth += token === '{' ? 1 : -1;
  }
  return 'Main.java';
}

/** The compiled class that has a main method, with its package. */
function javaMainClass(folder: string, source: string): string {
  const preferred = basename(source, '.java');
  const withMain = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class'))
    // A class file holds each name as a tag, a length and the letters.
    .filter((path) => readFileSync(join(folder, path)).includes('\x01\x00\x04main'))
    .map((path) => path.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  return withMain.find((name) => name.split('.').at(-1) === preferred) ?? withMain[0] ?? preferred;
}
