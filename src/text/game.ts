import {
  chase,
  inFinalTurns,
  inPlayOff,
  isOneRollTurn,
  lastRound,
  leadWins,
  owedTurns,
  playerOf,
  toLand,
  playerUp,
} from '@/domain'
import type { Chase, Game, Piggyback, Player, TurnLine } from '@/domain'
import words from '@/locales/en/play.json'
import { who, withDots, YOU } from './format'
import { aimOf, needText, sittingOutText, turnInShort } from './news'
import { namesAmong, whoAmong } from './short-names'

/** The letters of a name that fit on the smallest phone. A screen with more room shows more. */
export const FEWEST_LETTERS = { inAList: 9, inALine: 11, onBank: 12 }

/** What both modes say. */
export const GAME = {
  ...words.game,
  turn: (player: Player): string => words.game.turn(who(player)),
  takenOver: (points: number): string => words.game.takenOver({ points }),
  /** Under the name that its player has now. */
  last: (line: TurnLine, now: Game, most = FEWEST_LETTERS.inALine): string =>
    words.game.last({ turn: turnInShort({ ...line, after: now }, most) }),
  round(game: Game): string {
    const rounds = lastRound(game)
    if (inPlayOff(game)) return words.finalTurns.playOff
    return rounds ? words.game.roundOf({ round: game.round, rounds }) : words.game.round(game)
  },
  /** To follow the round. Fixed rounds have no target. */
  target: ({ rules }: Pick<Game, 'rules'>): string =>
    rules.rounds ? '' : ` · ${(rules.exactTarget ? words.game.exactTarget : words.game.target)(rules)}`,
  bank: (points: number): string => words.game.bank({ points }),
  forPlayer: (player: Player, { players }: Game, most = FEWEST_LETTERS.onBank): string =>
    player.name === YOU ? '' : words.game.forPlayer(whoAmong(player, players, most)),
  piggyback: ({ points, diceInHand }: Piggyback): string =>
    words.game.piggyback({ points, dice: diceInHand }),
}

/** What a bank of this size would mean at the end. */
export function bankOutlook(value: number, game: Game): string | null {
  const [gap, player] = [chase(game)?.gap, playerUp(game)]
  if (value === 0 || !player) return null
  if (gap === undefined) return toLand(player, game.rules) === value ? words.game.lands : null
  if (value === gap) return words.game.ties
  if (value > gap) return gap < 0 ? null : words.game.takesLead
  return words.game.short({ points: gap - value })
}

/** The final turns, the last round or a play-off. */
export const FINAL_TURNS = {
  ...words.finalTurns,
  title: (game: Game): string =>
    words.finalTurns[inPlayOff(game) ? 'playOff' : inFinalTurns(game) ? 'title' : 'lastRound'],
  /** Started by Ben · Cy and Ana to play. Names are cut to `most` letters. */
  who(game: Game, most = FEWEST_LETTERS.inAList, withStarter = true): string {
    const owed = (owedTurns(game) ?? game.toPlay).map((id) => playerOf(game, id))
    const players = owed.filter(({ status }) => status === 'playing')
    const inIt = game.playOff?.players.map((id) => playerOf(game, id)) ?? owed
    const starter =
      withStarter && inFinalTurns(game) && game.finalTurns && playerOf(game, game.finalTurns.startedBy)
    const inShort = (some: Player[]): string => namesAmong(some, game.players, most)
    return withDots([
      isOneRollTurn(game) && words.finalTurns.oneRoll,
      starter &&
        words.finalTurns.startedBy(
          whoAmong(starter, game.players, players.length > 2 ? Math.max(most, FEWEST_LETTERS.inALine) : most),
        ),
      players.length > 2
        ? words.finalTurns.manyToPlay({ count: players.length })
        : words.finalTurns.toPlay({ players: inShort(players) }),
      sittingOutText(inIt, inShort),
    ])
  },
  toBeat: (race: Chase): string => words.finalTurns.toBeat({ aim: aimOf(race), total: race.toBeat }),
  need(game: Game): string {
    const race = chase(game)
    return race && playerUp(game) ? needText(race, leadWins(game)) : ''
  },
  /** Tells the need apart from the total to beat. Only a player who is behind has points to make up. */
  needLabel(game: Game): string {
    const race = playerUp(game) && chase(game)
    return race && race.gap > 0 && !race.cannotLead ? words.finalTurns.thisTurn : ''
  },
}

export const MENU = {
  ...words.menu,
  skip: (player: Player): string => words.menu.skip(who(player)),
}

export const GATE = { ...words.gate, ...words.gate.reasons }

/** A remark with its language's full stop, or nothing where there is none. */
export const asSentence = (text?: string | null): string => (text ? words.game.sentence({ text }) : '')
