import { readFileSync } from 'node:fs'
import { Linter } from 'eslint'
import { expect, it } from 'vitest'

it('keeps the check for old browsers to syntax that they can parse', () => {
  const source = readFileSync('public/browser-check.js', 'utf8')
  expect(new Linter().verify(source, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual(
    [],
  )
})
