import words from '@/locales/en/home.json'
import { LANGUAGES } from '@/locales/languages'
import { formatNumber, inUse } from '@/locales/runtime'
import { isWide, widthOf } from './width'

/** 1,500 */
export const points = (value: number): string => formatNumber(value)

/** +500, -1,000 */
export const signed = (value: number): string => (value > 0 ? `+${points(value)}` : points(value))

const fixedFormats: Record<string, Intl.NumberFormat> = {}

function fixed(value: number, decimals: number, style: 'decimal' | 'percent'): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return (fixedFormats[style + decimals] ??= new Intl.NumberFormat(inUse.locale, {
    style,
    ...digits,
  })).format(value)
}

/** 2.0 */
export const tenths = (value: number): string => fixed(Number(value.toFixed(1)), 1, 'decimal')

/** 43 as 43% */
export const percentage = (hundredths: number, decimals = 0): string =>
  fixed(Number(hundredths.toFixed(decimals)) / 100, decimals, 'percent')

/** Whether a chance would show as 0%, with so many decimals. */
export const roundsToNothing = (chance: number, decimals: number): boolean =>
  chance * 100 < 10 ** -decimals / 2

/** 46%, or 2.3% with one decimal. A chance that is not 0 or 1 never shows as if it were. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals
  const shown = chance * 100
  if (shown > 1e-7 && roundsToNothing(chance, decimals))
    return words.format.under({ percent: percentage(least, decimals) })
  if (shown < 100 - 1e-7 && shown >= 100 - least / 2)
    return words.format.over({ percent: percentage(100 - least, decimals) })
  return percentage(Math.abs(shown), decimals)
}

export const diceCount = (count: number): string => words.format.dice({ count })

/** In the reader's time zone. */
export const day = (time: number, dateStyle: 'medium' | 'full' = 'medium'): string =>
  new Date(time).toLocaleDateString(inUse.locale, { dateStyle })

export const timeOfDay = (time: number): string =>
  new Date(time).toLocaleTimeString(inUse.locale, { timeStyle: 'short' })

/** The items of a list. Those that are empty or false are left out. */
type Items = (string | false | 0 | null | undefined)[]

const present = (items: Items): string[] => items.filter((item): item is string => !!item)

/** A list is part of its sentence, so it keeps to the catalogue's own region: British lists have no comma before "and". */
function list(options: Intl.ListFormatOptions): (items: Items) => string {
  let format: Intl.ListFormat | undefined
  return (items) =>
    (format ??= new Intl.ListFormat(LANGUAGES[inUse.language].locale, options)).format(present(items))
}

/** Ana, Ben and Cy */
export const listed = list({ type: 'conjunction' })

/** 1, 2 or 4 */
export const anyOf = list({ type: 'disjunction' })

/** Round 3 · Ana is up */
export const withDots = (items: Items): string => present(items).join(' · ')

/** For the kinds of list that Intl does not have. */
const joinedBy =
  (join: typeof words.format.steps) =>
  (items: Items): string => {
    const [first = '', ...rest] = present(items)
    return rest.reduce((before, after) => join({ before, after }), first)
  }

/** 1, 2, 4 */
export const withCommas = joinedBy(words.format.items)

/** Ana banked 400. Ben is up. */
export const sentences = joinedBy(words.format.sentences)

/** piggyback on; target 5,000 */
export const withSemicolons = joinedBy(words.format.clauses)

/** 6, then 4 */
export const inOrder = joinedBy(words.format.steps)

/** The default name of the person who plays the computer, as it is stored in every language. */
export const YOU = 'You'

export interface Named {
  name: string
  cpu?: unknown
}

/** A name by itself. A default name is stored in English, and worded here. */
export function shownName({ name, cpu }: Named): string {
  if (/^You( \d+)?$/.test(name)) return words.names.you + name.slice(YOU.length)
  const [, seat] = /^Player (\d[\d ]*)$/.exec(name) ?? []
  if (seat) return words.names.numbered({ number: seat })
  const cpus: Record<string, string> = words.names.cpus
  return (cpu && Object.hasOwn(cpus, name) ? cpus[name] : undefined) ?? name
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/

/** Someone's text, for use inside a sentence. If it runs right to left it would pull numbers along. */
export const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text)

/** A name for use inside a sentence, of at most so many letters. */
export const named = (player: Named, most = Infinity): string => isolated(shortened(shownName(player), most))

export const names = (people: Named[]): string => listed(people.map((person) => named(person)))

/** The values of a message about a player. "You" takes its own grammar, which the message selects. */
export const who = (player: Named, most?: number): { player: string; you: boolean } => ({
  player: named(player, most),
  you: player.name === YOU,
})

let segmenter: Intl.Segmenter | undefined

/** Characters as people see them, so that an emoji or an accent stays whole. */
export const lettersOf = (text: string): string[] =>
  Intl.Segmenter
    ? Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment)
    : [...text]

/** A name cut to the room of so many Latin letters, where what follows it matters more. */
export function shortened(name: string, most = 12): string {
  if (widthOf(name) <= most) return name
  let room = most
  const letters = lettersOf(name).map((letter) => ({ letter, left: (room -= isWide(letter) ? 2 : 1) }))
  if (room >= 0) return name
  const kept = letters.filter(({ left }) => left > 0).map(({ letter }) => letter)
  return `${kept.join('').trimEnd()}…`
}
