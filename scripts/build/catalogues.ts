import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import compile from 'icu-minify/compile'
import type { Plugin } from 'vite'
import { LANGUAGES } from '../../src/locales/languages.ts'
import { messagesOf, tokensOf, type Catalogue } from '../words/catalogue.ts'
import { pseudoCatalogue } from '../words/pseudo.ts'

const LOCALES = fileURLToPath(new URL('../../src/locales', import.meta.url))
const ENGLISH_CATALOGUE = /\/src\/locales\/en\/([\w-]+\.json)$/
const INDEX = 'virtual:messages'
/** One part of one language. It also names the built file. */
export const MESSAGES = /virtual:messages\/.*words-(\w+)-(\w+)$/
/** Each part's folder. One named NAME.extra puts its words in that extra. */
const PARTS = { home: '', screens: '', camera: 'camera.extra/' }

const partOf = (file: string): string =>
  Object.keys(PARTS).find((part) => file === `${part}.json`) ?? 'screens'

const filesOf = (part: string): string[] =>
  readdirSync(path.join(LOCALES, 'en'))
    .filter((file) => file.endsWith('.json') && partOf(file) === part)
    .sort()

const read = (language: string, file: string): Catalogue =>
  JSON.parse(readFileSync(path.join(LOCALES, language, file), 'utf8')) as Catalogue

function keyed(language: string, file: string, pseudo = false): { key: string; message: string }[] {
  const catalogue = pseudo ? pseudoCatalogue(read(language, file)) : read(language, file)
  return messagesOf(catalogue).map(({ path, message }) => ({ key: [file, ...path].join('.'), message }))
}

const takesValues = (message: string): boolean => tokensOf(message).some((token) => 'arg' in token)

/** The English messages of these files, in two lists: plain ones, and those that take values. Apart, they compress better. */
function listsOf(files: string[]): { key: string; message: string }[][] {
  const all = files.flatMap((file) => keyed('en', file))
  return [false, true].map((takes) => all.filter(({ message }) => takesValues(message) === takes))
}

function keysOf(catalogue: Catalogue): object {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, value]) => [
      key,
      typeof value === 'string' ? Number(takesValues(value)) : keysOf(value),
    ]),
  )
}

function keysModule(file: string): string {
  const files = filesOf(partOf(file))
  const first = listsOf(files.slice(0, files.indexOf(file))).map(({ length }) => length)
  return `import { catalogue } from '../runtime'
export default catalogue('${partOf(file)}', [${first.join()}], ${JSON.stringify(keysOf(read('en', file)))})`
}

/** A line of JSON for the messages that take values, and then a line for each plain one, which is smaller. */
function messagesModule(language: string, part: string): string {
  const own = filesOf(part).flatMap((file) => keyed(language, file, !!process.env.FARKLE_PSEUDO))
  const byKey = new Map(own.map(({ key, message }) => [key, message]))
  // While a message is being added it shows in English. `npm run words` fails until it is translated.
  const [plain = [], withValues] = listsOf(filesOf(part)).map((list) =>
    list.map(({ key, message }) => compile(byKey.get(key) ?? message)),
  )
  const broken = plain.find((message) => typeof message !== 'string' || message.includes('\n'))
  if (broken) throw new Error(`A message must be one line: ${JSON.stringify(broken)}`)
  return `export default ${JSON.stringify([JSON.stringify(withValues), ...plain].join('\n'))}`
}

function indexModule(): string {
  const loaders = (language: string): string[] =>
    Object.entries(PARTS).map(
      ([part, folder]) => `${part}: () => import('${INDEX}/${folder}words-${language}-${part}')`,
    )
  return `export default { ${Object.keys(LANGUAGES)
    .map((language) => `${language}: { ${loaders(language).join()} }`)
    .join()} }`
}

/**
 * Parses the messages as the app is built, so that it carries no parser. The code that imports an English catalogue
 * gets its keys alone, and each language's messages go into files of their own. With FARKLE_PSEUDO set, the words are
 * those of the pseudo-language.
 */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    // Vite's own JSON plugin would refuse the code.
    enforce: 'post',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      const [, language, part] = MESSAGES.exec(id) ?? []
      if (language && part) return messagesModule(language, part)
      return id === `\0${INDEX}` ? indexModule() : null
    },
    transform(_json, id) {
      const [, file] = ENGLISH_CATALOGUE.exec(id) ?? []
      return file ? { code: keysModule(file), map: null } : null
    },
    // One new message moves all that follow it.
    hotUpdate({ file }) {
      if (!/\/src\/locales\/.*\.json$/.test(file)) return
      this.environment.moduleGraph.invalidateAll()
      this.environment.hot.send({ type: 'full-reload' })
      return []
    },
  }
}
