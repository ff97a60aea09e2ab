/** Java solutions are rarely called Main, and their file is often not named after their class. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const COMMENTS_AND_LITERALS = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const PUBLIC_TYPE =
  /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]/gu;

/** The name that javac demands: that of the public top-level class, if there is one. */
export function javaFileName(text: string): string {
  let depth = 0;
  for (const [token, name] of text.replace(COMMENTS_AND_LITERALS, ' ').matchAll(PUBLIC_TYPE)) {
    if (name && depth === 0) return `${name}.java`;
    if (!name) depth += token === '{' ? 1 : -1;
  }
  return 'Main.java';
}

/** The compiled class that has a main method, with its package. */
export function javaMainClass(folder: string, source: string): string {
  const preferred = basename(source, '.java');
  const withMain = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class'))
    // A class file holds each name as a tag, a length and the letters.
    .filter((path) => readFileSync(join(folder, path)).includes('\x01\x00\x04main'))
    .map((path) => path.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  return withMain.find((name) => name.split('.').at(-1) === preferred) ?? withMain[0] ?? preferred;
}
