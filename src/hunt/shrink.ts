/** Makes a failing input small: fewer cases first, then smaller numbers. */
import type { Judge } from '../problem/judges';
import type { Pair, Pairs } from '../problem/moves';
import { isWithin, smallPairs } from './probes';

export type Fails = (input: Pairs) => Promise<boolean>;

/** Proving that nothing smaller fails takes about half the square of this many runs. */
const MOST_SUM_PROVEN = 24;

/** Ways to make a pair smaller by an amount. Routes scale by doubling, so some keep the ratio. */
const DIRECTIONS: readonly ((pair: Pair, amount: number) => Pair)[] = [
  ({ n, k }, amount) => ({ n: n - amount, k: k - amount }),
  ({ n, k }, amount) => ({ n: n - amount, k }),
  ({ n, k }, amount) => ({ n, k: k - amount }),
  ({ n, k }, amount) => ({ n: n - amount, k: k - 2 * amount }),
];

export class Shrinker {
  constructor(
    public input: Pairs,
    private readonly judge: Judge,
    private readonly fails: Fails,
    private readonly hasTime: () => boolean,
  ) {}

  async shrink(): Promise<void> {
    for (let before; before !== this.input;) {
      before = this.input;
      await this.dropCases();
      for (let index = 0; index < this.input.length; index++) await this.shrinkCase(index);
    }
  }

  /** Tries every smaller input, where they are few. True if `input` is then the smallest that fails. */
  async prove(): Promise<boolean> {
    const [pair, ...others] = this.input as [Pair, ...Pair[]];
    if (others.length > 0 || pair.n + pair.k > MOST_SUM_PROVEN) return false;
    for (const smaller of smallPairs(this.judge)) {
      if (smaller.n + smaller.k === pair.n + pair.k) break;
      if (!this.hasTime()) return false;
      if (await this.accept([smaller])) break;
    }
    return true;
  }

  private async dropCases(): Promise<void> {
    for (let size = this.input.length >> 1; size >= 1; size >>= 1) {
      for (let start = 0; start < this.input.length && size < this.input.length;) {
        if (!(await this.accept(this.input.toSpliced(start, size)))) start += size;
      }
    }
  }

  private async shrinkCase(index: number): Promise<void> {
    const current = () => this.input[index]!;
    const tryPair = (pair: Pair) => this.accept(this.input.with(index, pair));
    const { lowest } = this.judge;
    const halved = (round: (half: number) => number) => ({
      n: Math.max(lowest, round(current().n / 2)),
      k: Math.max(lowest, round(current().k / 2)),
    });

    // Long jumps first: a run may cost a whole time limit.
    for (const small of [100, 20]) {
      const { n, k } = current();
      if (Math.max(n, k) > 8 * small) {
        await tryPair({ n: Math.min(n, small), k: Math.min(k, small) });
      }
    }
    while ((await tryPair(halved(Math.floor))) || (await tryPair(halved(Math.ceil))));

    // Steps that halve in size find a threshold exactly, in a logarithmic number of runs.
    for (const direction of DIRECTIONS) {
      for (let amount = 1 << 16; amount >= 1; amount >>= 1) {
        await tryPair(direction(current(), amount));
      }
    }
  }

  private async accept(candidate: Pairs): Promise<boolean> {
    const isSmaller = candidate.length < this.input.length || sumOf(candidate) < sumOf(this.input);
    const isValid = candidate.length > 0 && candidate.every((pair) => isWithin(pair, this.judge));
    if (!isSmaller || !isValid || !this.hasTime() || !(await this.fails(candidate))) return false;
    this.input = candidate;
    return true;
  }
}

const sumOf = (input: Pairs) => input.reduce((sum, { n, k }) => sum + n + k, 0);
