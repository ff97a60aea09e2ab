const fc = require('fast-check');
const { END } = require('./reference');

const SEED = 3278;

const position = fc.oneof(
  fc.integer({ min: 0, max: END }),
  fc.integer({ min: 0, max: 300 }),
  fc.constantFrom(0, 1, END / 2, END / 2 + 1, END - 1, END),
);
const pair = fc.record({ n: position, k: position }, { noNullPrototype: true });

const forAll = (arbitraries, check, numRuns = 300) =>
  fc.assert(fc.property(...arbitraries, check), { seed: SEED, numRuns });

module.exports = { fc, forAll, pair };
