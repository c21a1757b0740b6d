import { readFileSync } from 'node:fs'
import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/compile-module.js'
import type { Plugin } from 'vite'

const CATALOGUE = /\/src\/locales\/([\w-]+)\/[\w-]+\.json$/

/** Compiles each catalogue to functions as the app is built, since the page allows no `eval`. */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    enforce: 'post',
    transform(_json, id) {
      const [, language] = CATALOGUE.exec(id) ?? []
      return language && compileModule(new MessageFormat(language), JSON.parse(readFileSync(id, 'utf8')))
    },
  }
}
