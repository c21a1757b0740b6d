// Everything in this folder runs before the dependencies are installed, so it uses only Node itself.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean} whether it succeeded
 */
export function run(command, args, options = {}) {
  const env = { ...process.env, ...options.env }
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options, env }).status === 0
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options = {}) {
  // On Windows `npm` is a batch file, which only a shell can start.
  return run('npm', args, { shell: process.platform === 'win32', ...options })
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file))
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`)
  process.exit(1)
}
