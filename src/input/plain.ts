/** The reader's short cut through lines that are nothing but a good "N K". */
import { LINE_END } from '../problem/moves';
import type { CaseCollector } from './cases';

const LF = 10;
const CR = 13;
const SPACE = 32;
const ZERO = 48;
const MOST_DIGITS = 6;
/** Bytes are read twice as fast as a string's characters, and up to the first odd one they agree. */
const WINDOW = 1 << 16;

/** Collects such lines from `start`, whose number is `line`. Returns where the first other begins. */
export function takePlainLines(
  text: string,
  start: number,
  line: number,
  lowest: number,
  collector: CaseCollector,
): number {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(Math.min(WINDOW, text.length) + 1);
  const lineOfCase0 = line - collector.count;
  for (let at = start; ;) {
    const { written } = encoder.encodeInto(text.slice(at, at + WINDOW), bytes.subarray(0, -1));
    bytes[written] = 0;
    const taken = takeFromBytes(bytes, lineOfCase0, lowest, collector);
    if (taken === 0) return at;
    at += taken;
  }
}

function takeFromBytes(bytes: Uint8Array, lineOfCase0: number, lowest: number, to: CaseCollector) {
  for (let start = 0, at = 0; ; start = ++at) {
    let n = 0;
    let k = 0;
    let digit: number;
    for (; (digit = bytes[at]! - ZERO) >= 0 && digit <= 9; at++) n = (n * 10 + digit) | 0;
    if (at === start || at - start > MOST_DIGITS || bytes[at] !== SPACE) return start;
    const middle = ++at;
    for (; (digit = bytes[at]! - ZERO) >= 0 && digit <= 9; at++) k = (k * 10 + digit) | 0;
    if (at === middle || at - middle > MOST_DIGITS) return start;
    if (bytes[at] === CR) at++;
    if (bytes[at] !== LF || n < lowest || k < lowest || n > LINE_END || k > LINE_END) return start;
    to.add(n, k, lineOfCase0 + to.count);
  }
}
