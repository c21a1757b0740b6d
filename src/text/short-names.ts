import { isolated, who, lettersOf, listed, shownName, type Named } from './format'
import { widthOf } from './width'

/** A name, and the `others` that it must not be taken for when it is cut. */
export interface TableName {
  name: string
  others: string[]
}

export function tableNames(players: readonly Named[]): TableName[] {
  const names = players.map(shownName)
  return names.map((name, seat) => ({ name, others: names.filter((_, at) => at !== seat) }))
}

/** Fewer letters than this say little of a word. */
const TELLING = 3

/** One way to cut a name: so many of its first letters, from `least` to `most`, or of one of its later words. */
interface Way {
  least: number
  most: number
  cut: (letters: number) => string
}

/** The ways to cut a name, the easiest to read first. */
function waysToCut({ name, others }: TableName): Way[] {
  const letters = lettersOf(name)
  const part = (from: number, to?: number): string => letters.slice(from, to).join('').trim()
  const isNumber = (at: number): boolean => /\d/.test(letters[at] ?? '')
  // A number stays whole, or Player 11 would pass for Player 1.
  const places = [...letters.keys()]
    .filter((at) => at > 0 && letters[at] !== ' ' && !(isNumber(at) && isNumber(at - 1)))
    .reverse()
  const words = places.filter((at) => letters[at - 1] === ' ')
  const longWords = words.filter((at) => letters.length - at >= TELLING && !isNumber(at))
  const before = (at: number, rest: string, least = 1): Way => ({
    least,
    most: at - 1,
    cut: (kept) => `${part(0, kept)}…${rest}`,
  })
  const from = (at: number, first: string, least: number): Way => ({
    least,
    most: letters.length - at,
    cut: (kept) => first + part(at, at + kept) + (at + kept < letters.length ? '…' : ''),
  })
  // "Grandm…" and "Grandp…" differ too little, where a later word can say more.
  const beginsAlike = others.some((other) => other !== name && other.startsWith(part(0, TELLING)))
  const plain = before(letters.length, '', beginsAlike ? (words.at(-1) ?? 2) - 1 : 1)
  return [
    // "Maxim…". A number at the end matters even where no other name is like it.
    ...(isNumber(letters.length - 1) ? [] : [plain]),
    // "Gran…Joan"
    ...words.map((at) => before(at, part(at), TELLING)),
    // "Josephine" or "Jose…", then "Gr…Josep…"
    ...longWords.map((at) => from(at, '', TELLING)),
    ...longWords.map((at) => from(at, `${part(0, 2)}…`, TELLING)),
    // "Chr…n Müller", then "Alex…r"
    ...places.filter((at) => at < (words[0] ?? 0)).map((at) => before(at, part(at))),
    ...places.map((at) => before(at, part(at))),
    // "A…ria…"
    ...places.toReversed().map((at) => from(at, `${part(0, 1)}…`, 1)),
  ]
}

/** Whether the `cut` of a name could be taken for the `other`. One that begins with a later word fits any word. */
function couldBe(cut: string, name: string, other: string): boolean {
  const [head = '', tail, more] = cut.toLowerCase().split('…')
  const whole = other.toLowerCase()
  if (tail === undefined || !name.toLowerCase().startsWith(head)) return ` ${whole}`.includes(` ${head}`)
  return (
    whole.startsWith(head) && (more === undefined ? whole.endsWith(tail) : whole.includes(tail, head.length))
  )
}

/** The name, or the plainest cut of it that `fits` and could be none of the others. Failing that, the fewest of them. */
export function cutToFit({ name, others }: TableName, fits: (text: string) => boolean): string {
  if (fits(name)) return name
  let best = { text: lettersOf(name)[0] ?? '', alike: Infinity }
  for (const { least, most, cut } of waysToCut({ name, others })) {
    if (most < least || !fits(cut(least))) continue
    let kept = most
    while (!fits(cut(kept))) kept--
    const text = cut(kept)
    const alike = others.filter((other) => other !== name && couldBe(text, name, other)).length
    if (alike === 0) return text
    if (alike < best.alike) best = { text, alike }
  }
  return best.text
}

/** A name in two lines, parted at the space or hyphen nearest its middle. The second is empty for one word. */
function halves(name: string): [string, string] {
  const [at = name.length] = [...name.matchAll(/ |(?<=\p{L})-(?=\p{L})/gu)]
    .map(({ index }) => index + 1)
    .sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length))
  return [name.slice(0, at).trim(), name.slice(at)]
}

/** A name of several words as two lines. The first has to differ only where the second does not. */
export function inTwoLines({ name, others }: TableName): TableName[] {
  const [first, second] = halves(name)
  if (!second) return [{ name, others }]
  const theirs = others.map(halves)
  return [
    { name: first, others: theirs.filter((other) => other[1] === second).map((other) => other[0]) },
    { name: second, others: theirs.map((other) => other[1]) },
  ]
}

/** One letter too many is let be, since an ellipsis is as wide as two. */
const isTooLong = (name: string, most: number): boolean => widthOf(name) > most + 1

/** The name of one of these players, cut to `most` letters so that it fits no other: "Gran…Joan". */
export function nameAmong(player: Named, players: readonly Named[], most: number): string {
  const name = shownName(player)
  return isTooLong(name, most)
    ? cutToFit({ name, others: players.map(shownName) }, (text) => widthOf(text) <= most)
    : name
}

/** The values of a message about one of these players, whose name is cut to `most` letters and still differs. */
export function whoAmong(player: Named, players: readonly Named[], most: number): ReturnType<typeof who> {
  const whole = who(player)
  return isTooLong(whole.player, most)
    ? { ...whole, player: isolated(nameAmong(player, players, most)) }
    : whole
}

/** Some of these players as a list, with their names cut so that they still differ. */
export const namesAmong = (some: readonly Named[], players: readonly Named[], most: number): string =>
  listed(some.map((player) => whoAmong(player, players, most).player))
