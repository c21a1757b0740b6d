import type { Plugin } from 'vite'

const REQUIRED = /^const (?:mbcs|sbcs|iso2022) = .*$/gm
const LISTED = /new (?:mbcs|sbcs|iso2022)\.\w+\(\),/g

/** Most of chardet is tables for guessing an encoding from a language's words. `db/decode.ts` takes none of those guesses. */
export function dropChardetTables(): Plugin {
  return {
    name: 'drop-chardet-tables',
    apply: 'build',
    transform: {
      filter: { id: /node_modules[\\/]chardet[\\/]lib[\\/]index\.js$/ },
      handler(code) {
        const left = code.replace(REQUIRED, '').replace(LISTED, '')
        if (/mbcs|sbcs|iso2022/.test(left)) this.error('chardet has changed how it lists its encodings.')
        return { code: left, map: null }
      },
    },
  }
}
