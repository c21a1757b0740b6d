import path from 'node:path'
import { expect, it } from 'vitest'
import { findZip } from '../../scripts/setup/cypress.js'
import { dependenciesAreCurrent } from '../../scripts/setup/dependencies.js'
import { folderWith } from './support'

const SHA256_OF_ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'

it.each([
  ['current', { 'node_modules/vue/package.json': '{"version":"3.5.0"}' }, true],
  ['stale', { 'node_modules/vue/package.json': '{"version":"3.4.0"}' }, false],
  ['missing', {}, false],
])('knows when dependencies are %s', (_, installed, current) => {
  const packages = {
    '': {},
    'node_modules/vue': { version: '3.5.0' },
    'node_modules/fsevents': { version: '2.0.0', optional: true },
  }
  const root = folderWith({ 'package-lock.json': JSON.stringify({ packages }), ...installed })
  expect(dependenciesAreCurrent(root)).toBe(current)
})

it('takes a Cypress zip only if its hash is right', () => {
  expect(findZip(folderWith({ 'package/cypress.zip': 'abd' }), SHA256_OF_ABC)).toBeUndefined()
  const folder = folderWith({ 'package/cypress.zip': 'abc' })
  expect(findZip(folder, SHA256_OF_ABC)).toBe(path.join(folder, 'package', 'cypress.zip'))
})
