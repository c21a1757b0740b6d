import { ensureDependencies } from './setup/dependencies.js'
import { fail, npm } from './setup/shell.js'

ensureDependencies()
console.log('Building…')
if (!npm(['run', '--silent', 'build', '--', '--logLevel', 'warn'])) fail('The build failed.')

// Imported only now, since it needs what has just been installed.
await import('../bin/farkle-table.js')
