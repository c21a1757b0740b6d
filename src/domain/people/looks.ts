import type { RivalId } from '../game/rival-ids'

/** In the order in which they are given out. The first few differ most, to colour-blind eyes too. */
export const COLOURS = [
  'red',
  'blue',
  'yellow',
  'turquoise',
  'orange',
  'purple',
  'white',
  'pink',
  'lime',
  'brown',
  'sky',
  'magenta',
] as const
export type Colour = (typeof COLOURS)[number]

export const TOKENS = [
  'heart',
  'moon',
  'bolt',
  'diamond',
  'clover',
  'fish',
  'triangle',
  'cat',
  'ring',
  'drop',
  'square',
  'bow',
] as const
export type Token = (typeof TOKENS)[number]

/** What tells one player from another at a glance. */
export interface Look {
  colour: Colour
  token: Token
  /** Whose portrait stands in place of the token. It comes from the seat, and is never stored. */
  rival?: RivalId
}

export const isSameLook = (a: Look | undefined, b: Look | undefined): boolean =>
  a?.colour === b?.colour && a?.token === b?.token

/** Each wish that no earlier one has taken, then each second wish that is free, and then whatever is rarest. */
function shareOut<T>(
  all: readonly [T, ...T[]],
  wishes: (T | undefined)[],
  seconds: (T | undefined)[],
  elsewhere: T[],
): T[] {
  const given = wishes.map((wish, at) => (wishes.indexOf(wish) === at ? wish : undefined))
  for (const [at, second] of seconds.entries()) if (!given.includes(second)) given[at] ??= second
  const count = (list: (T | undefined)[], one: T): number => list.filter((other) => other === one).length
  const rarer = (a: T, b: T): T =>
    (count(given, b) - count(given, a) ||
      count(elsewhere, b) - count(elsewhere, a) ||
      elsewhere.indexOf(a) - elsewhere.indexOf(b)) < 0
      ? b
      : a
  return wishes.map((_, at) => (given[at] ??= all.reduce(rarer)))
}

/**
 * A look for each wish, with no colour or token twice among twelve. An earlier wish comes before a later.
 * Whoever must give way gets their second wish if it is free. The rest get what the fewest have `elsewhere`,
 * and of those the one that comes latest there.
 */
export function differentLooks(
  wishes: (Look | undefined)[],
  elsewhere: Look[],
  seconds: (Look | undefined)[] = [],
): Look[] {
  const part = <K extends 'colour' | 'token'>(key: K, all: readonly [Look[K], ...Look[K][]]): Look[K][] =>
    shareOut(
      all,
      wishes.map((wish) => wish?.[key]),
      seconds.map((second) => second?.[key]),
      elsewhere.map((look) => look[key]),
    )
  const tokens = part('token', TOKENS)
  return part('colour', COLOURS).map((colour, at) => ({ colour, token: tokens[at] ?? TOKENS[0] }))
}

/**
 * The looks after the one `at` has picked another. Whoever had its colour or its token gets theirs in exchange.
 * People who do not play together may share one, and then only the first of them is asked to swap.
 */
export function swapped(looks: Look[], at: number, picked: Look): Look[] {
  const old = looks[at] ?? picked
  const holderOf = (part: 'colour' | 'token'): number =>
    looks.findIndex((look, seat) => seat !== at && look[part] === picked[part])
  return looks
    .map(({ colour, token }, seat) => ({
      colour: seat === holderOf('colour') ? old.colour : colour,
      token: seat === holderOf('token') ? old.token : token,
    }))
    .with(at, picked)
}
