import { isOffBoard, marginOf, owedTurns, playerUp, type Game, type Player } from '@/domain'
import words from '@/locales/en/play.json'
import { percent, withCommas } from './format'
import { RIVALS } from './rivals'
import { STRENGTH_NAMES } from './scoring'

/** What a tile says of a player besides the total. */
export interface TileWords {
  /** The one thing most worth knowing, for a tile with room for a line. */
  note: string
  /** All that the tile shows by a mark or a colour. */
  unseen: string
}

function marginText(game: Game, player: Player, leads: boolean): string {
  const margin = marginOf(game, player) ?? 0
  if (margin < 0) return words.game.behind({ points: -margin })
  return !leads ? '' : margin > 0 ? words.game.ahead({ points: margin }) : words.game.level
}

/** How a CPU plays: a rival's habit, or else its strength. Nothing for a person. */
export const cpuText = ({ cpu, rival }: Player): string | undefined =>
  rival ? RIVALS.habit(rival) : cpu && words.game.cpu({ strength: STRENGTH_NAMES[cpu] })

export function tileWords(game: Game, player: Player, leads: boolean): TileWords {
  const { penalty } = game.rules
  const away = player.status === 'sitting-out' && words.game.sittingOut
  const offBoard = isOffBoard(player, game.rules)
  const streak = penalty && player.streak > 0 ? words.game.streak({ count: player.streak }) : ''
  const owed = owedTurns(game)?.includes(player.id) && words.finalTurns.owed
  return {
    note: away || (offBoard ? words.game.notOnBoardShort : marginText(game, player, leads)),
    unseen: withCommas([
      cpuText(player),
      player === playerUp(game) ? words.game.upNow : owed,
      away,
      leads && words.game.leader,
      offBoard && words.game.notOnBoard,
      streak,
    ]),
  }
}

export const chanceText = (chance: number): string => words.game.chance({ chance: percent(chance) })

export const streakText = (count: number): string => words.game.streakShort({ count })
