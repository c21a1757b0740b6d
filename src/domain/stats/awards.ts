import { winners } from '../game/standings'
import type { Log } from '../log/log'
import { FEATS, type Feat } from './feats'
import { beatenByCpu } from './result'
import { turnsPlayed } from './tally'

/** Something true and kind to say of a player, with the figure that shows it. */
export interface Award {
  /** Someone with no turn that counts has no feat, and was still `goodCompany`. */
  feat: Feat | 'goodCompany'
  figure: number
}

interface Claim extends Award {
  feat: Feat
  seat: number
}

/** Every award that anyone has earned: the rarest feat first, and for each the highest figure first. */
export function claimsOf(log: Log): Claim[] {
  const all = turnsPlayed(log)
  const parts = log.game.players.map((player) => ({
    log,
    player,
    all,
    own: all.filter((line) => line.player === player.id),
  }))
  return (Object.keys(FEATS) as Feat[]).flatMap((feat) =>
    parts
      .map((part, seat) => ({ feat, seat, figure: part.own.length > 0 ? FEATS[feat](part) : 0 }))
      .filter(({ figure }) => figure > 0)
      .sort((a, b) => b.figure - a.figure),
  )
}

/**
 * One for every seat. Winners take their rarest feats. Of the rest, two share a feat only where there is no way round it:
 * this is a maximum matching of feats to seats, by augmenting paths, which takes the rarest feats first.
 */
export function awardsOf(log: Log): Award[] {
  const claims = claimsOf(log)
  const given = new Map<number, Claim>()

  function give(feat: Feat, asked: Set<number>): boolean {
    const open = claims.filter((claim) => claim.feat === feat)
    const passesOn = ({ seat }: Claim): boolean => {
      const held = given.get(seat)
      return !!held && !asked.has(seat) && give(held.feat, asked.add(seat))
    }
    const claim = open.find(({ seat }) => !given.has(seat)) ?? open.find(passesOn)
    if (claim) given.set(claim.seat, claim)
    return !!claim
  }

  const won = winners(log.game).map((winner) => log.game.players.indexOf(winner))
  const free = new Set(claims.map((claim) => claim.feat))
  for (const claim of claims)
    if (won.includes(claim.seat) && !given.has(claim.seat) && free.delete(claim.feat))
      given.set(claim.seat, claim)
  for (const feat of free) give(feat, new Set(won))
  return log.game.players.map((_, seat, { length }) => {
    const own = claims.filter((earned) => earned.seat === seat)
    const claim = given.get(seat) ?? own.find(({ feat }) => free.has(feat)) ?? own[0]
    return claim ? { feat: claim.feat, figure: claim.figure } : { feat: 'goodCompany', figure: length }
  })
}

/** By seat. After a loss to a CPU, only the people are praised, and before the first turn nobody is. */
export function praiseOf(log: Log): (Award | undefined)[] {
  if (turnsPlayed(log).length === 0) return []
  const isLoss = !!beatenByCpu(log.game)
  return awardsOf(log).map((award, seat) => (isLoss && log.game.players[seat]?.cpu ? undefined : award))
}
