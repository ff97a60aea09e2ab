const { setTimeout: sleep } = require('node:timers/promises');

/** How long to wait for what must happen. Only a failing test uses it up, so it suits a busy machine. */
const PATIENCE_MS = 60_000;

/** Repeats a check until it stops throwing, and returns its result. */
async function eventually(check, milliseconds = PATIENCE_MS) {
  for (const deadline = Date.now() + milliseconds; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

module.exports = { eventually, PATIENCE_MS, sleep };
