import { isolated, who, lettersOf, shortened, shownName, type Named } from './format'
import { widthOf } from './width'

/** A name in two parts. Where it has to be cut, the `start` gives way first, since the `end` tells it apart. */
export interface NameParts {
  start: string
  end: string
}

/** So many letters are seen even of a name that is cut. */
const ALWAYS_SEEN = 2

/** So many letters of a name's `end` are always seen. */
export const TELLING_LETTERS = 3

function sharedLength(one: string[], other: string[]): number {
  const differs = one.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase())
  return differs < 0 ? one.length : differs
}

/** The names of a table, each split where it parts from the name most like it: "Christ" and "ina". */
export function distinctNames(players: readonly Named[]): NameParts[] {
  const names = players.map((player) => lettersOf(shownName(player)))
  return names.map((letters, seat) => {
    let split = Math.max(0, ...names.map((other, at) => (at === seat ? 0 : sharedLength(letters, other))))
    // A number at the end matters even where no other name is like it.
    if (split < ALWAYS_SEEN && /\d/.test(letters.at(-1) ?? '')) split = letters.length
    // A number stays whole, or Player 1 and Player 11 would both end in 1.
    while (/\d/.test(letters[split - 1] ?? '')) split--
    // So does a word that has only just begun: "Jos" and "Joa" say more than "sep" and "an".
    const word = letters.slice(0, split).lastIndexOf(' ') + 1
    if (word > 0 && split < letters.length && split - word < TELLING_LETTERS) split = word
    if (split < ALWAYS_SEEN) split = letters.length
    return { start: letters.slice(0, split).join(''), end: letters.slice(split).join('') }
  })
}

/** Whether a name is split between two of its letters. */
export const splitsWord = ({ start, end }: NameParts): boolean => /\p{L}$/u.test(start) && /^\p{L}/u.test(end)

/**
 * `distinctNames` for a name that stands alone, where people take what follows a cut for its last letters.
 * So names that begin alike keep their last letters, if those differ: "Alex…a" and "Alex…r".
 */
export function namesWithEndings(players: readonly Named[]): NameParts[] {
  const names = distinctNames(players).map((parts) => ({
    parts,
    letters: lettersOf(parts.start + parts.end),
  }))
  return names.map(({ parts, letters }) => {
    const alike = names.filter((other) => sharedLength(letters, other.letters) >= ALWAYS_SEEN)
    if (!alike.every((other) => splitsWord(other.parts))) return parts
    for (let last = 1; last <= TELLING_LETTERS; last++) {
      const ends = new Set(alike.map((other) => other.letters.slice(-last).join('').toLowerCase()))
      if (ends.size < alike.length || letters.length - last < ALWAYS_SEEN) continue
      return { start: letters.slice(0, -last).join(''), end: letters.slice(-last).join('') }
    }
    return parts
  })
}

/** So many letters of a heading are seen on any screen. */
const SEEN_OF_A_HEADING = 10

/**
 * A heading that holds this name, split as the name is, and what comes `after` the name.
 * Null where a plain cut at its end would still differ.
 */
export function splitHeading(
  heading: string,
  { start, end }: NameParts,
): (NameParts & { after: string }) | null {
  const name = start + end
  const at = heading.indexOf(name)
  const split = at + start.length
  // Text that runs right to left cannot be parted from the marks around it.
  if (!end || at < 0 || split < SEEN_OF_A_HEADING || isolated(name) !== name) return null
  return { start: heading.slice(0, split), end, after: heading.slice(at + name.length) }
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
  const [head = '', tail = ''] = cut.toLowerCase().split('…')
  const whole = name.toLowerCase()
  return whole.startsWith(head) && whole.includes(tail, head.length)
}

/** The name of one of these players, cut to `most` letters so that it fits no other: "Gran…Joan". */
export function nameAmong(player: Named, players: readonly Named[], most: number): string {
  const name = shownName(player)
  const parts = widthOf(name) > most && distinctNames(players)[players.indexOf(player)]
  if (!parts) return name
  const others = players.filter((other) => other !== player).map(shownName)
  const likeness = (cut: string): number => others.filter((other) => couldBe(cut, other)).length
  return cutsOf(parts, most).reduce((best, cut) => (likeness(cut) < likeness(best) ? cut : best))
}

/** The values of a message about one of these players, whose name is cut to `most` letters and still differs. */
export function whoAmong(player: Named, players: readonly Named[], most: number): ReturnType<typeof who> {
  const whole = who(player)
  return widthOf(whole.player) > most
    ? { ...whole, player: isolated(nameAmong(player, players, most)) }
    : whole
}
