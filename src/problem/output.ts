/** Checks an output token by token, as Kattis does. Any fastest route passes. O(text). */
import { quoted, t } from '../text/wording';
import { DiagnosticLog, type Diagnostic, type DiagnosticCode, type Place } from './diagnostics';
import { countRoutes, fewestMinutes } from './halving';
import type { Judge } from './judges';
import { afterMove, isOnLine, moveBetween, MOVES, type Pair } from './moves';

export interface OutputCheck {
  readonly diagnostics: DiagnosticLog;
  /** For each case, 1 if it is answered wrongly or not at all. Bytes, since there can be millions. */
  readonly wrongCases: Uint8Array;
  /** Whether the output ran out before the cases did, or went on after them. */
  readonly isOutOfStep: boolean;
  /** By the index of their case, the problems that the log has kept. */
  readonly caseDiagnostics: ReadonlyMap<number, Diagnostic>;
}

/** A case that is `undefined` could not be read: its answer is passed over. */
export function checkOutput(
  cases: Iterable<Pair | undefined>,
  judge: Judge,
  text: string,
): OutputCheck {
  const checker = new AnswerChecker(new Tokens(text), judge);
  const caseDiagnostics = new Map<number, Diagnostic>();
  let wrongCases = new Uint8Array(64);
  let index = 0;
  for (const pair of cases) {
    if (index === wrongCases.length) wrongCases = doubled(wrongCases);
    checker.latest = undefined;
    if (!pair) checker.skipAnswer();
    else if (!checker.checkAnswer(pair)) wrongCases[index] = 1;
    if (checker.latest) caseDiagnostics.set(index, checker.latest);
    index++;
  }
  const isOutOfStep = !checker.checkEnd() || checker.hasRunOut;
  return {
    diagnostics: checker.diagnostics,
    wrongCases: wrongCases.subarray(0, index),
    caseDiagnostics,
    isOutOfStep,
  };
}

function doubled(bytes: Uint8Array) {
  const larger = new Uint8Array(2 * bytes.length);
  larger.set(bytes);
  return larger;
}

class Tokens {
  /** The next token, or '' at the end. */
  next = '';
  /** Whether the next token is on a later line than the one before it. */
  startsLine = true;
  // eslint-disable-next-line no-control-regex -- MS-DOS tools end a file with Ctrl-Z
  private readonly pattern = /(\r\n?|\n)|[^ \t\v\f\r\n\x1a]+/g;
  private line = 0;
  private lineStart = 0;
  place: Place = { line: 0, column: 0, length: 0 };

  constructor(private readonly text: string) {
    this.advance();
  }

  advance(): void {
    this.startsLine = false;
    for (let match; (match = this.pattern.exec(this.text));) {
      if (match[1]) {
        this.line++;
        this.lineStart = this.pattern.lastIndex;
        this.startsLine = true;
        continue;
      }
      this.next = match[0];
      const column = match.index - this.lineStart;
      this.place = { line: this.line, column, length: this.next.length };
      return;
    }
    this.pattern.lastIndex = this.text.length;
    this.next = '';
    this.place = { ...this.place, column: this.place.column + this.place.length, length: 0 };
  }

  skipLine(): void {
    do this.advance();
    while (this.next && !this.startsLine);
  }
}

class AnswerChecker {
  readonly diagnostics = new DiagnosticLog();
  latest: Diagnostic | undefined;
  hasRunOut = false;

  constructor(
    private readonly tokens: Tokens,
    private readonly judge: Judge,
  ) {}

  checkAnswer(pair: Pair): boolean {
    const minutes = fewestMinutes(pair.n, pair.k, this.judge);
    if (!this.expect(pair, 'wrongMinutes', minutes)) {
      if (this.judge.alsoPrints) this.tokens.skipLine();
      return false;
    }
    if (this.judge.alsoPrints === 'count') {
      return this.expect(pair, 'wrongCount', countRoutes(pair.n, pair.k));
    }
    return this.judge.alsoPrints !== 'route' || this.checkRoute(pair, minutes);
  }

  skipAnswer(): void {
    this.tokens.advance();
    if (this.judge.alsoPrints) this.tokens.skipLine();
  }

  checkEnd(): boolean {
    const { next, place } = this.tokens;
    if (next) this.diagnostics.addOnce('error', 'extraOutput', place, quoted(next));
    return !next;
  }

  private expect(pair: Pair, code: DiagnosticCode, expected: number): boolean {
    const found = this.tokens.next;
    if (!found) return this.runOut(pair, expected);
    const isRight = found === String(expected) || this.flag(pair, code, expected, shown(found));
    this.tokens.advance();
    return isRight;
  }

  private checkRoute(pair: Pair, minutes: number): boolean {
    const { tokens } = this;
    if (!tokens.next) return this.runOut(pair, t('a route'));
    if (tokens.next !== String(pair.n)) {
      this.flag(pair, 'routeStart', pair.n, shown(tokens.next));
      tokens.skipLine();
      return false;
    }
    let steps = 0;
    for (let cell = pair.n; cell !== pair.k; steps++) {
      const last = tokens.place;
      tokens.advance();
      const next = isPlainNumber(tokens.next) ? Number(tokens.next) : -1;
      if (moveBetween(cell, next)) {
        cell = next;
      } else if (!tokens.next || (tokens.startsLine && steps > 0 && last.column > 0)) {
        return this.flagAt(last, pair, 'routeEnd', cell, pair.k);
      } else {
        const reachable = new Set(MOVES.map((move) => afterMove(cell, move)).filter(isOnLine));
        const choices = [...reachable].sort((a, b) => a - b).join(', ');
        this.flag(pair, 'routeStep', steps + 1, cell, choices, shown(tokens.next));
        tokens.skipLine();
        return false;
      }
    }
    const isFastest = steps === minutes || this.flag(pair, 'routeSlow', steps, minutes);
    tokens.advance();
    return isFastest;
  }

  /** Said once: every later case is missing for the same reason. */
  private runOut(pair: Pair, expected: string | number): false {
    if (!this.hasRunOut) this.flag(pair, 'missingOutput', expected);
    this.hasRunOut = true;
    return false;
  }

  private flag(pair: Pair, code: DiagnosticCode, ...args: Diagnostic['args']): false {
    return this.flagAt(this.tokens.place, pair, code, ...args);
  }

  private flagAt(
    place: Place,
    { n, k }: Pair,
    code: DiagnosticCode,
    ...args: Diagnostic['args']
  ): false {
    this.latest = this.diagnostics.add('error', () => ({
      ...place,
      code,
      args: [`"${n} ${k}"`, ...args],
    }));
    return false;
  }
}

const isPlainNumber = (token: string) => /^(?:0|[1-9]\d{0,14})$/.test(token);
const shown = (token: string) => (isPlainNumber(token) ? token : quoted(token));
