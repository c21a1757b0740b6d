import { MAX_PLAYERS, type Entrant } from '../game/game'
import { RIVAL_IDS } from '../game/rival-ids'
import { CAST } from '../rivals/cast'
import { differentLooks, isSameLook, TOKENS, type Look } from './looks'
import { isListed, nameKey, type Person } from './person'

/** A look as it is stored. */
export interface Worn extends Look {
  /** Somebody picked it. Otherwise the app gave it. */
  chosen?: true
  /** The look that its wearer gave up for someone at the same table, and asks for again at the next new one. */
  own?: Look
}

/** Every stored look, by its wearer. */
export type WornLooks = Record<string, Worn>

export interface Wardrobe {
  /** With the regulars first, a look that has to be given twice is not one of theirs. */
  people: Person[]
  worn: WornLooks
}

/** A seat in Setup, a player in a game, or one in its summary. */
export type Wearer = Pick<Entrant, 'name' | 'person' | 'cpu' | 'rival'> & {
  id?: string
  status?: string
  rank?: number | null
}

const PERSON = 'person:'
const byName = ({ name, cpu }: Wearer): string => `${cpu ? 'cpu' : 'name'}:${nameKey(name)}`
const plain = ({ colour, token }: Look): Look => ({ colour, token })

/** What a look is stored under: the person, after any merges. A guest, a CPU or someone new goes by name. */
export function wearerKey(seat: Wearer, people: Person[]): string {
  const isThem = (person: Person): boolean =>
    seat.person ? person.id === seat.person : !seat.cpu && isListed(person) && person.name === seat.name
  const person = people.find(isThem)
  return person ? PERSON + (person.mergedInto ?? person.id) : byName(seat)
}

export const wornBy = (seat: Wearer, { people, worn }: Wardrobe): Worn | undefined =>
  worn[wearerKey(seat, people)] ?? worn[byName(seat)]

const peoplesLooks = ({ people, worn }: Wardrobe): Look[] =>
  people.filter(isListed).flatMap(({ id }) => worn[PERSON + id] ?? [])

const clashes = (look: Look, others: Look[]): boolean =>
  others.some(({ colour, token }) => colour === look.colour || token === look.token)

/** Gives a look to each listed person who has none: the one picked under their name, or else the rarest. */
export function withEveryoneDressed({ people, worn }: Wardrobe): WornLooks {
  const all = { ...worn }
  const bare = people.filter((person) => isListed(person) && !worn[PERSON + person.id])
  const isPicked = (person: Person): number => Number(byName(person) in worn)
  for (const person of bare.sort((a, b) => isPicked(b) - isPicked(a))) {
    const [look] = differentLooks([undefined], peoplesLooks({ people, worn: all }))
    const given = all[byName(person)] ?? look
    if (given) all[PERSON + person.id] = given
  }
  const passedOn = new Set(bare.map(byName))
  return Object.fromEntries(Object.entries(all).filter(([key]) => !passedOn.has(key)))
}

export const isEveryoneDressed = ({ people, worn }: Wardrobe): boolean =>
  people.every((person) => !isListed(person) || PERSON + person.id in worn)

interface Claim {
  wish: Look | undefined
  second?: Look | undefined
  /** The lowest has the first claim. */
  place: number
}

/** A rival asks for its own colour. Its token is never seen, so it takes one that people get last. */
function rivalLook(seat: Wearer): Look | undefined {
  const at = RIVAL_IDS.findIndex((id) => id === seat.rival)
  const [rival, token] = [RIVAL_IDS[at], TOKENS.at(-1 - at)]
  return rival && token && { colour: CAST[rival].colour, token, rival }
}

/** Seat order plays no part in who gives way. Leavers claim nothing once there are too few looks for all. */
function granted(
  seats: readonly Wearer[],
  wardrobe: Wardrobe,
  claimOf: (seat: Wearer, at: number) => Claim,
): Look[] {
  const claims = seats.map((seat, at) => {
    const claim = claimOf(seat, at)
    const wish = rivalLook(seat) ?? claim.wish
    return { ...claim, at, wish, isCpu: !!seat.cpu, key: wearerKey(seat, wardrobe.people) }
  })
  const isGone = ({ at }: { at: number }): boolean =>
    seats.length > MAX_PLAYERS && (seats[at]?.status === 'left' || seats[at]?.rank === null)
  const queue = claims
    .filter((claim) => !isGone(claim) || !claim.wish)
    .sort(
      (a, b) =>
        Number(isGone(a)) - Number(isGone(b)) ||
        a.place - b.place ||
        Number(a.isCpu) - Number(b.isCpu) ||
        (a.key < b.key ? -1 : 1),
    )
  const looks = differentLooks(
    queue.map(({ wish }) => wish),
    peoplesLooks(wardrobe),
    queue.map(({ second }) => second),
  )
  return claims.flatMap((claim) => {
    const look = looks[queue.indexOf(claim)] ?? claim.wish
    const rival = seats[claim.at]?.rival && claim.wish?.rival
    return look ? { ...plain(look), ...(rival && { rival }) } : []
  })
}

/**
 * People come before guests and CPUs, and a chosen look before a given one. One that is only worn for the sake of
 * another table comes last, and its wearer then asks for their own.
 */
function claimFor(seat: Wearer, wardrobe: Wardrobe): Claim {
  const isPerson = wearerKey(seat, wardrobe.people).startsWith(PERSON)
  const worn = wornBy(seat, wardrobe)
  return {
    wish: worn,
    second: worn?.own,
    place: (isPerson ? 0 : 2) + (worn?.own ? 1.5 : worn?.chosen ? 0 : 1),
  }
}

/** The looks of one game's players, all different. */
export const looksIn = (seats: readonly Wearer[], wardrobe: Wardrobe): Look[] =>
  granted(seats, wardrobe, (seat) => claimFor(seat, wardrobe))

/** Some seats and their looks, as they were a moment ago. */
export interface Dressed {
  seats: readonly Wearer[]
  looks: Look[]
}

/** The look of the seat that a new name has taken over, if it was `picked` or no person has it. */
function inherited(look: Look | undefined, picked: Look[], wardrobe: Wardrobe): Look | undefined {
  const isFree = look && !clashes(look, peoplesLooks(wardrobe))
  return isFree || picked.some((other) => isSameLook(other, look)) ? look : undefined
}

/** The looks in a game after a change of seats. Whoever has just come is the one to give way, except to a plain CPU. */
export function looksAfter(before: Dressed, seats: readonly Wearer[], wardrobe: Wardrobe): Look[] {
  const keyOf = (seat: Wearer): string => wearerKey(seat, wardrobe.people)
  const picked = before.seats.flatMap((seat) => wornBy(seat, wardrobe) ?? []).filter(({ chosen }) => chosen)
  const stayed = new Set(before.seats.map(keyOf))
  return granted(seats, wardrobe, (seat) => {
    const { wish, second, place } = claimFor(seat, wardrobe)
    const held = before.looks[before.seats.findIndex(({ id }) => id === seat.id)]
    return {
      wish: wish ?? inherited(held, picked, wardrobe),
      second,
      place: place + (stayed.has(keyOf(seat)) && (!seat.cpu || seat.rival) ? 0 : 4),
    }
  })
}

/** The looks at a table that is being set up. Each asks for their own, and a seat keeps its look as a name is typed. */
export function looksInSetup(
  before: Dressed,
  seats: readonly Wearer[],
  wardrobe: Wardrobe,
  picked: Look[],
): Look[] {
  const keyOf = (seat: Wearer): string => wearerKey(seat, wardrobe.people)
  const [was, now] = [before.seats.map(keyOf), seats.map(keyOf)]
  return granted(seats, wardrobe, (seat, at) => {
    const worn = wornBy(seat, wardrobe)
    const held = before.looks[was.indexOf(keyOf(seat))]
    const isRenamed = was.length === now.length && !now.includes(was[at] ?? '')
    const wish =
      worn?.own ?? worn ?? held ?? (isRenamed ? inherited(before.looks[at], picked, wardrobe) : undefined)
    const isPerson = keyOf(seat).startsWith(PERSON)
    return {
      wish,
      second: held ?? worn,
      place: (isPerson ? 0 : 4) + (isSameLook(held, wish) ? 0 : 2) + (worn?.chosen ? 0 : 1),
    }
  })
}

/**
 * What to store so that these seats have these looks. Without `picked` nobody asked for a change, so whoever gives
 * way remembers their own. With it, the seat at that position chose its look, and any other change is a swap.
 */
export function wearing({ seats, looks }: Dressed, wardrobe: Wardrobe, picked?: number): WornLooks {
  const changes = seats.flatMap((seat, at): [string, Worn][] => {
    const [look, worn, key] = [looks[at], wornBy(seat, wardrobe), wearerKey(seat, wardrobe.people)]
    if (!look || (at !== picked && isSameLook(look, worn))) return []
    const own = picked === undefined && worn ? plain(worn.own ?? worn) : look
    const isChosen = at === picked || worn?.chosen
    return [
      [key, { ...plain(look), ...(isChosen && { chosen: true }), ...(!isSameLook(own, look) && { own }) }],
    ]
  })
  // Two seats of an old game can be one person after a merge. The first of them speaks for both.
  const isFirst = (key: string, look: Look): boolean =>
    isSameLook(looks[seats.findIndex((seat) => wearerKey(seat, wardrobe.people) === key)], look)
  return Object.fromEntries(changes.filter(([key, look]) => isFirst(key, look)))
}

/**
 * The looks after a restore. One that was chosen comes before one that was given, and otherwise this device's stays.
 * Someone new whose given look is taken here is left to get another.
 */
export function mergedLooks(here: Wardrobe, arriving: WornLooks): WornLooks {
  const taken = peoplesLooks(here)
  const isWelcome = ([key, look]: [string, Worn]): boolean =>
    look.chosen
      ? !here.worn[key]?.chosen
      : !here.worn[key] && !(key.startsWith(PERSON) && clashes(look, taken))
  return { ...here.worn, ...Object.fromEntries(Object.entries(arriving).filter(isWelcome)) }
}
