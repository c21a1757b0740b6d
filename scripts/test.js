import { ensureCypress } from './setup/cypress.js'
import { ensureDependencies } from './setup/dependencies.js'
import { fail, npm } from './setup/shell.js'
import { ensureBrowserTools } from './setup/system.js'

/** @param {string} script */
function step(script) {
  console.log(`\n▶ npm run ${script}`)
  if (!npm(['run', '--silent', script])) fail(`npm run ${script} failed.`)
}

ensureDependencies()
for (const script of ['check', 'build', 'size']) step(script)
ensureCypress()
step('test:e2e')
ensureBrowserTools()
step('test:browser')
console.log('\nAll checks passed.')
