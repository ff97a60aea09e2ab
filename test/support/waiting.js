const { setTimeout: sleep } = require('node:timers/promises');

/** Repeats a check until it stops throwing, and returns its result. */
async function eventually(check, milliseconds = 20_000) {
  for (const deadline = Date.now() + milliseconds; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

module.exports = { eventually, sleep };
