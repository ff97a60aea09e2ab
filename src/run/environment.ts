/** The environment of every program that the runner starts. */
export const toolEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  // Inside desktop VS Code, `process.execPath` is Electron.
  ELECTRON_RUN_AS_NODE: '1',
  PYTHONUTF8: '1',
  // Node colours the numbers that it logs when this is set.
  FORCE_COLOR: undefined,
  // Loading these can treble the time that Node takes to start, and a solution has no use for them.
  NODE_EXTRA_CA_CERTS: undefined,
});
