/** The order of a hunt: what is cheap and telling first, then breadth until the time is up. */
import { takesManyCases, type Judge } from '../core/judges';
import { SAMPLE, type Pair } from '../core/moves';
import * as probes from '../core/probes';
import type { Input } from '../core/probes';
import { t } from '../core/words';

export interface Stage {
  readonly name: string;
  readonly inputs: readonly Input[];
  /** The share of the hunt's time after which the stage gives way, so a slow program meets them all. */
  readonly endsBy: number;
}

/** Every pair up to this sum is tried before anything large. */
const SMALL_SUM = 14;

const alone = (pairs: readonly Pair[]): Input[] => pairs.map((pair) => [pair]);

export function fixedStages(judge: Judge, random: probes.Random): Stage[] {
  const small: Pair[] = [];
  for (const pair of probes.smallPairs(judge)) {
    if (pair.n + pair.k > SMALL_SUM) break;
    small.push(pair);
  }
  return [
    { name: t('the sample'), inputs: [[SAMPLE]], endsBy: Infinity },
    { name: t('boundaries'), inputs: alone(probes.boundaries(judge)), endsBy: 1 },
    { name: t('small cases'), inputs: alone(small), endsBy: 0.35 },
    { name: t('structural limits'), inputs: alone(probes.structuralPairs(judge)), endsBy: 1 },
    {
      name: t('sequences of cases'),
      inputs: [...probes.sequences(judge, random), ...probes.longSequences(judge)],
      endsBy: 1.25,
    },
  ];
}

/** Without end: two random inputs for each one that widens the exhaustive search. */
export function* openEndedInputs(judge: Judge, random: probes.Random): Generator<Input, never> {
  const small = probes.smallPairs(judge);
  const cases = takesManyCases(judge) ? probes.USUAL_MOST_CASES : 1;
  for (;;) {
    yield probes.randomInput(judge, random, cases);
    yield probes.randomInput(judge, random, 1 + Math.floor(random() * cases));
    yield Array.from({ length: cases }, () => small.next().value);
  }
}

export function* until<T>(deadline: number, items: Iterator<T>, most = Infinity): Generator<T> {
  for (let count = 0; count < most && performance.now() < deadline; count++) {
    const next = items.next();
    if (next.done) return;
    yield next.value;
  }
}
