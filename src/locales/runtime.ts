import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format'
import files from 'virtual:messages'
import { LANGUAGES, languageFor, localeFor, type Language } from './languages'

/** Home's words come with the first screen, the camera's with the camera, and all others with the other screens. */
export type Part = 'home' | 'screens' | 'camera'

/** A catalogue's keys. A message is 1 if it takes values, and 0 if not. */
interface Keys {
  [key: string]: 0 | 1 | Keys
}

/** Set once, as the app starts. Modules keep words in constants, so another language takes a reload. */
export const inUse = { language: 'en' as Language, locale: LANGUAGES.en.locale }

/** The plain messages, then those that take values, each in the order of the English keys: no language carries keys of its own. */
const messages: Partial<Record<Part, CompiledMessage[][]>> = {}
let numbers: Intl.NumberFormat
let plurals: Intl.PluralRules

const formatters = {
  getNumberFormat: () => numbers,
  getPluralRules: () => plurals,
  getDateTimeFormat: () => new Intl.DateTimeFormat(inUse.locale),
}

export const formatNumber = (value: number): string => numbers.format(value)

export async function loadWords(part: Part): Promise<void> {
  const { default: lines } = await files[inUse.language][part]()
  // A message writes a fixed amount as 1_500, since the mark differs between regions of one language.
  const inLocale = lines.replace(/\d+_\d{3}/g, (amount) => formatNumber(Number(amount.replace('_', ''))))
  const [withValues = '', ...plain] = inLocale.split('\n')
  messages[part] = [plain, JSON.parse(withValues) as CompiledMessage[]]
}

/** Settles the language, and loads Home's words in it. */
export function startLanguage(chosen: unknown, preferred: readonly string[]): Promise<void> {
  inUse.language = languageFor(chosen, preferred)
  inUse.locale = localeFor(inUse.language, preferred)
  numbers = new Intl.NumberFormat(inUse.locale)
  plurals = new Intl.PluralRules(inUse.language)
  return loadWords('home')
}

/**
 * What the build turns an English catalogue into: its keys, which lead to the words of the language in use.
 * `next` says where its messages begin in the two lists.
 * @public
 */
export function catalogue(part: Part, next: [number, number], keys: Keys): object {
  function message(takesValues: 0 | 1): PropertyDescriptor {
    const at = next[takesValues]++
    function worded(values?: FormatValues<string>): unknown {
      const found = messages[part]?.[takesValues]?.[at]
      if (found === undefined) throw new Error(`The words of the ${part} were used before they were loaded`)
      return format(found, inUse.locale, values, { formatters })
    }
    return takesValues ? { value: worded } : { get: worded }
  }

  function group(members: Keys): object {
    const words = {}
    for (const [key, member] of Object.entries(members)) {
      const property = typeof member === 'number' ? message(member) : { value: group(member) }
      Object.defineProperty(words, key, { ...property, enumerable: true, configurable: true })
    }
    return words
  }

  return group(keys)
}
