import { isolated, who, lettersOf, listed, shortened, shownName, type Named } from './format'
import { widthOf } from './width'

/** A name in two parts. Where it has to be cut, the `start` gives way first, since the `end` tells it apart. */
export interface NameParts {
  start: string
  end: string
  /** How many letters of the `end` tell it apart, where that takes more than one. */
  telling?: number
}

/** So many letters are seen even of a name that is cut. */
const ALWAYS_SEEN = 2

/** So many letters of a name's `end` are always seen. */
export const TELLING_LETTERS = 3
const MOST_TELLING = 6

/** A short `end` is never cut, since an ellipsis would take as much room as one more letter. */
export const isSeenWhole = (end: string[], telling = TELLING_LETTERS): boolean => end.length <= telling + 1

function sharedLength(one: string[], other: string[]): number {
  const differs = one.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase())
  return differs < 0 ? one.length : differs
}

const splitAt = (letters: string[], at: number): NameParts => ({
  start: letters.slice(0, at).join(''),
  end: letters.slice(at).join(''),
})

const lowerCase = (letters: string[]): string => letters.join('').toLowerCase()

/** Where each name parts from the name most like it. */
function splitsOf(names: string[][]): number[] {
  return names.map((letters, seat) => {
    let split = Math.max(0, ...names.map((other, at) => (at === seat ? 0 : sharedLength(letters, other))))
    // A number at the end matters even where no other name is like it.
    if (split < ALWAYS_SEEN && /\d/.test(letters.at(-1) ?? '')) split = letters.length
    // A number stays whole, or Player 1 and Player 11 would both end in 1.
    while (/\d/.test(letters[split - 1] ?? '')) split--
    // So does a word that has only just begun: "Jos" and "Joa" say more than "sep" and "an".
    const word = letters.slice(0, split).lastIndexOf(' ') + 1
    if (word > 0 && split < letters.length && split - word < TELLING_LETTERS) split = word
    return split < ALWAYS_SEEN ? letters.length : split
  })
}

/** The name from the shortest run of letters around `split` that is in none of the `others`. */
function withOwnRun(letters: string[], split: number, others: string[]): NameParts {
  for (let telling = TELLING_LETTERS; telling <= MOST_TELLING; telling++) {
    for (let at = split; at > split - telling && at >= ALWAYS_SEEN; at--) {
      const run = lowerCase(letters.slice(at, at + telling))
      if (run === run.trim() && !others.some((other) => other.includes(run)))
        return { ...splitAt(letters, at), telling }
    }
  }
  return splitAt(letters, split)
}

/**
 * The names of a table, each split where it parts from the name most like it: "Christ" and "ina". Where that could
 * be read as a third name, more is kept: "n Mü" of Christian Müller, beside Christian Maier and Christoph Müller.
 */
export function distinctNames(players: readonly Named[]): NameParts[] {
  const names = players.map((player) => lettersOf(shownName(player)))
  const splits = splitsOf(names)
  const table = names.map((letters, seat) => ({ letters, split: splits[seat] ?? 0 }))
  return table.map(({ letters, split }, seat) => {
    const alike = table.filter(
      (other, at) => at !== seat && sharedLength(letters, other.letters) >= ALWAYS_SEEN,
    )
    const others = alike.map((other) => lowerCase(other.letters))
    const end = letters.slice(split)
    const isUnclear = isSeenWhole(end)
      ? alike.some((other) => lowerCase(other.letters.slice(other.split)) === lowerCase(end))
      : others.some((other) => other.includes(lowerCase(end.slice(0, TELLING_LETTERS))))
    return end.length > 0 && isUnclear ? withOwnRun(letters, split, others) : splitAt(letters, split)
  })
}

/** Whether a name is split between two of its letters. */
export const splitsWord = ({ start, end }: NameParts): boolean => /\p{L}$/u.test(start) && /^\p{L}/u.test(end)

/** As much of a name's last word as is always seen. Empty for a name of one word. */
function startOfLastWord(letters: string[]): string {
  const at = letters.lastIndexOf(' ') + 1
  return at > 0 ? lowerCase(letters.slice(at, at + TELLING_LETTERS)) : ''
}

/**
 * `distinctNames` for a name that stands alone, where people take what follows a cut for its last letters.
 * So names that begin alike keep their last letters, if those differ: "Alex…a" and "Alex…r". Those of several words
 * keep the last word: "Gran…Joe" and "Gran…Jim".
 */
export function namesWithEndings(players: readonly Named[]): NameParts[] {
  const names = distinctNames(players).map((parts) => ({
    parts,
    letters: lettersOf(parts.start + parts.end),
  }))
  return names.map(({ parts, letters }) => {
    const alike = names.filter((other) => sharedLength(letters, other.letters) >= ALWAYS_SEEN)
    if (!alike.every((other) => splitsWord(other.parts))) return parts
    const lastWords = new Set(alike.map((other) => startOfLastWord(other.letters)))
    if (alike.length > 1 && lastWords.size === alike.length && !lastWords.has(''))
      return splitAt(letters, letters.lastIndexOf(' ') + 1)
    for (let last = 1; last <= TELLING_LETTERS; last++) {
      const ends = new Set(alike.map((other) => lowerCase(other.letters.slice(-last))))
      if (ends.size < alike.length || letters.length - last < ALWAYS_SEEN) continue
      return splitAt(letters, -last)
    }
    return parts
  })
}

/** So many letters of a heading are seen on any screen. */
const SEEN_OF_A_HEADING = 10

/** A heading that holds this name, split as the name is, and what comes `after` the name. Null for a short one. */
export function splitHeading(heading: string, parts: NameParts): (NameParts & { after: string }) | null {
  const name = parts.start + parts.end
  const at = heading.indexOf(name)
  const [split, after] = [at + parts.start.length, at + name.length]
  // Text that runs right to left cannot be parted from the marks around it.
  if (at < 0 || after < SEEN_OF_A_HEADING || isolated(name) !== name) return null
  const upToName =
    split < SEEN_OF_A_HEADING
      ? { start: heading.slice(0, after), end: '' }
      : { ...parts, start: heading.slice(0, split) }
  return { ...upToName, after: heading.slice(after) }
}

/** The ways to cut a name to so many letters, the plainest first: "Grandma Jos…", "Gran…Joseph…" and so on. */
function cutsOf({ start, end }: NameParts, most: number): string[] {
  const cuts = [shortened(start + end, most)]
  for (let room = most - ALWAYS_SEEN - 1; end && room > 1; room--) {
    const tail = shortened(end, room)
    cuts.push(shortened(start, most - widthOf(tail)) + tail)
  }
  return cuts
}

/** Whether a cut could be taken for this name. */
function couldBe(cut: string, name: string): boolean {
  const [head = '', tail = '', more] = cut.toLowerCase().split('…')
  const whole = name.toLowerCase()
  return (
    whole.startsWith(head) && (more === undefined ? whole.endsWith(tail) : whole.includes(tail, head.length))
  )
}

/** One letter too many is let be, since an ellipsis is as wide as two. */
const isTooLong = (name: string, most: number): boolean => widthOf(name) > most + 1

/** The name of one of these players, cut to `most` letters so that it fits no other: "Gran…Joan". */
export function nameAmong(player: Named, players: readonly Named[], most: number): string {
  const name = shownName(player)
  const parts = isTooLong(name, most) && distinctNames(players)[players.indexOf(player)]
  if (!parts) return name
  const others = players.filter((other) => other !== player).map(shownName)
  const likeness = (cut: string): number => others.filter((other) => couldBe(cut, other)).length
  const cut = cutsOf(parts, most).reduce((best, one) => (likeness(one) < likeness(best) ? one : best))
  // A word of its own reads better than a name that is cut twice: "Josephine", and not "Gr…Josep…".
  const isOwnWord = parts.start.endsWith(' ') && !others.some((other) => other.includes(parts.end))
  return /….+…/.test(cut) && isOwnWord && !isTooLong(parts.end, most) ? parts.end : cut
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
