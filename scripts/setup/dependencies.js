import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fail, npm, ROOT } from './shell.js'

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/**
 * Whether every package that the lock file requires is there, in the locked version.
 * @param {string} root
 */
export function dependenciesAreCurrent(root) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(path.join(root, 'package-lock.json')).packages
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '') return true
    const manifest = path.join(root, folder, 'package.json')
    return existsSync(manifest) ? readJson(manifest).version === version : optional === true
  })
}

export function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Farkle Table needs Node 20.19 or later, and this is ${process.versions.node}.`)
  }
  if (dependenciesAreCurrent(ROOT)) return
  console.log('Installing dependencies…')
  // No dependency needs its install script, and Cypress's would fetch 200 MB that a player never uses.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']
  if (!npm(args, { env: { CYPRESS_INSTALL_BINARY: '0' } })) fail('The dependencies could not be installed.')
}
