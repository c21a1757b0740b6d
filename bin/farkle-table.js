#!/usr/bin/env node
import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { filesIn } from './files.js'
import { DEFAULT_PORT, HELP, parseOptions } from './options.js'
import { networkAddresses, portOf, serve } from './serve.js'

const dist = process.env.FARKLE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url))

/**
 * @param {unknown} error
 * @param {number} port
 */
function explain(error, port) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error)
  // Moving to another port unasked would seem to lose the saved games, which belong to the address.
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use. If that is Farkle Table, open http://localhost:${port}/
Otherwise choose another with --port (from a clone: npm start -- --port N).`
  }
  if (code === 'EACCES') return `Port ${port} needs more rights than you have. Try --port ${DEFAULT_PORT}.`
  return message
}

/** @returns {Promise<number>} the exit code */
async function main() {
  const options = parseOptions(process.argv.slice(2))
  if ('problem' in options) {
    console.error(`${options.problem}\n\n${HELP}`)
    return 2
  }
  if (options.help) {
    console.log(HELP)
    return 0
  }
  if (!existsSync(path.join(dist, 'index.html'))) {
    console.error(`There is no built app in ${dist}. Run npm run build first.`)
    return 1
  }
  try {
    const port = portOf(await serve(filesIn(dist), options))
    console.log(`\nFarkle Table is at http://localhost:${port}/`)
    if (options.host) {
      for (const address of networkAddresses()) console.log(`On your network:   http://${address}:${port}/`)
      console.log('A phone can play from there, but installing and offline play need HTTPS.')
    }
    console.log('Press Ctrl+C to stop.')
    return 0
  } catch (error) {
    console.error(explain(error, options.port))
    return 1
  }
}

process.exitCode = await main()
