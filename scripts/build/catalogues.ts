import { readFileSync } from 'node:fs'
import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/compile-module.js'
import type { Plugin } from 'vite'
import type { Catalogue } from '../words/catalogue.ts'
import { pseudoCatalogue } from '../words/pseudo.ts'

const CATALOGUE = /\/src\/locales\/([\w-]+)\/[\w-]+\.json$/

function compiled(catalogue: Catalogue, language: string): string {
  return (
    compileModule(new MessageFormat(language), catalogue)
      .replace('"@messageformat/runtime"', '"../runtime"')
      // A message with no values is a plain string.
      .replace(/^( +\S+: )\(\) => /gm, '$1')
  )
}

/**
 * Compiles each catalogue to functions as the app is built, since the page allows no `eval`.
 * With FARKLE_PSEUDO set, the words are those of the pseudo-language.
 */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    // Vite's own JSON plugin would refuse the compiled code.
    enforce: 'post',
    transform(_json, id) {
      const [, language] = CATALOGUE.exec(id) ?? []
      if (!language) return null
      const catalogue = JSON.parse(readFileSync(id, 'utf8')) as Catalogue
      return {
        code: compiled(process.env.FARKLE_PSEUDO ? pseudoCatalogue(catalogue) : catalogue, language),
        map: null,
      }
    },
  }
}
