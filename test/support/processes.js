const { execFileSync } = require('node:child_process');

/** The command lines of the living processes that mention this text. */
const processesMentioning = (text) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((row) => row.includes(text) && !row.trim().startsWith('Z'));

/** A Python solution that starts a child, writes down its own folder, and never ends. */
const endlessSolution = (notePath) => `import os, subprocess, sys, time
subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(300)', os.getcwd()])
with open(${JSON.stringify(notePath)} + '.part', 'w') as note: note.write(os.path.dirname(os.getcwd()))
os.replace(note.name, ${JSON.stringify(notePath)})
time.sleep(300)
`;

module.exports = { endlessSolution, processesMentioning };
