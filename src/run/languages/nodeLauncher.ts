/**
 * Loaded before a JavaScript solution, so that it finds what it would on a judge: Linux, and its
 * input as /dev/stdin. Baekjoon starts it in the root folder, so the path is often relative.
 */
export const NODE_PRELOAD = String.raw`
const fs = require('node:fs');
const isStdin = (path) => /^(\.?\/)?dev\/stdin$/.test(path);
const onStdin = (owner, name, instead) => {
  const original = owner[name];
  owner[name] = (path, ...rest) => (isStdin(path) ? instead(...rest) : original(path, ...rest));
};
onStdin(fs, 'readFileSync', (...rest) => fs.readFileSync(0, ...rest));
onStdin(fs, 'readFile', (...rest) => fs.readFile(0, ...rest));
onStdin(fs, 'openSync', () => 0);
onStdin(fs, 'open', (...rest) => process.nextTick(rest.at(-1), null, 0));
if (require('node:worker_threads').isMainThread) {
  // Node sets these up on first use, by the platform that it believes it is on.
  if (process.platform !== 'linux') void [process.stdout, process.stderr];
} else {
  // A thread's own streams go through the main thread, and have no descriptor.
  const writer = (fd) => {
    const write = (chunk, _, done) => (fs.writeFileSync(fd, chunk), done());
    return Object.assign(new (require('node:stream').Writable)({ write }), { fd });
  };
  const stdin = fs.createReadStream('', { fd: 0, autoClose: false });
  for (const [name, value] of Object.entries({ stdin, stdout: writer(1), stderr: writer(2) })) {
    Object.defineProperty(process, name, { value });
  }
}
Object.defineProperty(process, 'platform', { value: 'linux' });
`;

/** On Windows a main thread's stack is fixed in node.exe, but another thread's can be chosen. */
export const NODE_THREAD = `
const [stackSizeMb, preload, source] = process.argv.slice(2);
new (require('node:worker_threads').Worker)(source, {
  execArgv: ['--require', preload],
  resourceLimits: { stackSizeMb: Number(stackSizeMb) },
})
  .on('error', (error) => console.error(error))
  .on('exit', (code) => (process.exitCode = code));
`;
