import { exec } from 'node:child_process'
import { ensureCypress } from './setup/cypress.js'
import { ensureDependencies } from './setup/dependencies.js'
import { fail, npm, ROOT } from './setup/shell.js'
import { ensureBrowserTools } from './setup/system.js'

/** These browser tests follow the Cypress journeys, which makes the two queues about as long. */
const AFTER_CYPRESS = ['monkey', 'rules-editor'].map((name) => `tests/browser/${name}.test.ts`)

/** @param {string} script */
function step(script) {
  console.log(`\n▶ npm run ${script}`)
  if (!npm(['run', '--silent', script])) fail(`npm run ${script} failed.`)
}

/**
 * The output of the scripts that failed. It is printed last, where a log that is cut short still shows it.
 * @type {string[]}
 */
const failures = []

/**
 * Prints a script's output only once it has ended, so that several can run together.
 * @param {string} script
 * @returns {Promise<boolean>} whether it succeeded
 */
function inBackground(script) {
  return new Promise((resolve) => {
    exec(`npm run --silent ${script} 2>&1`, { cwd: ROOT, maxBuffer: Infinity }, (error, output) => {
      console.log(`\n▶ npm run ${script}${error ? ' failed: see the end.' : `\n${output}`}`)
      if (error) failures.push(`\n▶ npm run ${script} failed\n${output}`)
      resolve(!error)
    })
  })
}

/**
 * @param {string[]} scripts
 * @returns {Promise<boolean>} whether all succeeded
 */
async function inTurn(...scripts) {
  const passed = []
  for (const script of scripts) passed.push(await inBackground(script))
  return passed.every(Boolean)
}

ensureDependencies()
// The parts of `npm run check` are spread out, so that no core stands idle.
const sourceChecks = Promise.all(['lint', 'typecheck'].map(inBackground))
for (const script of ['format:check', 'build', 'size']) step(script)
ensureCypress()
ensureBrowserTools()
let passed = await sourceChecks
if (passed.every(Boolean)) {
  console.log('\nRunning the unit tests, the Cypress journeys and the browser tests side by side…')
  // The last two spend much of their time waiting for a browser.
  passed = await Promise.all([
    inTurn('unused', 'test:unit'),
    inTurn('test:e2e', `test:browser -- ${AFTER_CYPRESS.join(' ')}`),
    inTurn(`test:browser -- ${AFTER_CYPRESS.map((file) => `--exclude ${file}`).join(' ')}`),
  ])
}
for (const failure of failures) console.log(failure)
// Exiting at once could cut their output short.
process.exitCode = passed.every(Boolean) ? 0 : 1
console.log(process.exitCode ? '\nSome checks failed.' : '\nAll checks passed.')
