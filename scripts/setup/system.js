import { findChromium } from './chromium.js'
import { fail, findOnPath, run } from './shell.js'

/** What Cypress needs on Debian and Ubuntu. Newer releases provide these names through their t64 packages. */
const CYPRESS_PACKAGES = ['xvfb', 'xauth', 'libgtk-3-0', 'libgbm1', 'libnss3', 'libxss1', 'libxtst6']

/**
 * Installs Debian packages as root. Anybody else is given the command to run.
 * @param {string[]} packages
 */
function installPackages(packages) {
  if (!findOnPath('apt-get')) {
    fail(
      `The tests need these, or your system's equivalents: ${packages.join(', ')}. Then run npm test again.`,
    )
  }
  const install = ['install', '-y', '--no-install-recommends', ...packages]
  if (process.getuid?.() !== 0) {
    fail(`The tests need system packages. Run this, then npm test again:

  sudo apt-get update && sudo apt-get ${install.join(' ')}`)
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' }
  // One unreachable source fails the update, though the others may have all that is needed.
  run('apt-get', ['update'], { env })
  if (!run('apt-get', install, { env })) fail(`Could not install ${packages.join(', ')}.`)
}

export function installCypressLibraries() {
  // This is the one renamed library whose old name is ambiguous, and so cannot be installed.
  const renamed = run('apt-cache', ['show', 'libasound2t64'], { stdio: 'ignore' })
  installPackages([...CYPRESS_PACKAGES, renamed ? 'libasound2t64' : 'libasound2'])
}

/** The browser tests drive Chromium, and read the PDFs it prints with Poppler. */
export function ensureBrowserTools() {
  const missing = [
    ...(findChromium() ? [] : ['chromium', 'fonts-dejavu-core']),
    ...(findOnPath('pdftotext') || findOnPath('pdftotext.exe') ? [] : ['poppler-utils']),
  ]
  if (missing.length > 0) installPackages(missing)
}
