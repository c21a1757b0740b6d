const LOCALE = 'en-US'
const numbers = new Intl.NumberFormat(LOCALE)
const lists = new Intl.ListFormat('en-GB')

/** 1,500 */
export const points = (value: number): string => numbers.format(value)

/** +500, -1,000 */
export const signed = (value: number): string => (value > 0 ? `+${points(value)}` : points(value))

/** 46%, or 2.3% with one decimal. A chance that is not 0 or 1 never shows as if it were. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals
  const shown = chance * 100
  if (shown > 1e-7 && shown < least / 2) return `<${least.toFixed(decimals)}%`
  if (shown < 100 - 1e-7 && shown >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`
  return `${Math.abs(shown).toFixed(decimals)}%`
}

/** 1 die, 2 dice */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${points(count)} ${count === 1 ? one : many}`

export const diceCount = (count: number): string => counted(count, 'die', 'dice')

/** Ana, Ben and Cy */
export const listed = (items: string[]): string => lists.format(items)

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/

/** A name for use inside a sentence. One written right to left is isolated, or it would pull numbers along. */
export const named = ({ name }: { name: string }): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name

export const names = (people: { name: string }[]): string => listed(people.map(named))

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

export const inWords = (count: number): string => WORDS[count] ?? points(count)

/** In the reader's own date format and time zone. */
export const day = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })

/** The default name of the person who plays the computer, which takes its own grammar. */
export const YOU = 'You'

/** Ana's, Your */
export const whose = (player: { name: string }): string =>
  player.name === YOU ? 'Your' : `${named(player)}'s`

/** The same words in the middle of a sentence, where "You" loses its capital. */
export const midSentence = (text: string): string => text.replace(/^You(r?)(?= |$)/, 'you$1')

/** Ana wins, You win */
export const does = (player: { name: string }, third: string, second: string): string =>
  `${named(player)} ${player.name === YOU ? second : third}`

/** Characters as people see them, so that an emoji or an accent stays whole. */
export const lettersOf = (text: string): string[] =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text]

/** A name cut to fit where what follows it matters more. */
export function shortened(name: string, most = 12): string {
  if (name.length <= most) return name
  const letters = lettersOf(name)
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : name
}
