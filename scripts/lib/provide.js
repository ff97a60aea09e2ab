// Calls the named functions of tools.js. Installing blocks, so the test run gives it a process.
const tools = require('./tools');

async function main(names) {
  for (const name of names) await tools[name]();
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
