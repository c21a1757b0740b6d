import { applyAll, hasStarted, isCorrection, isLastRound, lastRound, leadWins } from '@/domain'
import { overshoot, playedAlone, playerOf, totalAfter } from '@/domain'
import type { Chase, Undoable, Game, Landing, News, Player, TurnLine } from '@/domain'
import words from '@/locales/en/sheet.json'
import { isolated, named, names, sentences, who, type Named } from './format'
import { changeText, unfinishedText, winText } from './sheet'
import { whoAmong } from './short-names'

function farkleText(player: ReturnType<typeof who>, penalty: number | null, call?: string): string {
  if (call && penalty) return words.turn.calledFarkleAndLost({ ...player, call, lost: penalty })
  if (call) return words.turn.calledFarkle({ ...player, call })
  if (penalty === null) return words.turn.farkled(player)
  return penalty > 0
    ? words.turn.farkledAndLost({ ...player, lost: penalty })
    : words.turn.farkledAndReset(player)
}

function whoseLine({ after, player: id }: TurnLine, most?: number): ReturnType<typeof who> {
  return whoAmong(playerOf(after, id), after.players, most ?? Infinity)
}

/** Cy farkled, Ana banked 400. A name that is cut to `most` letters still differs from the others. */
export function turnText(line: TurnLine, most?: number): string {
  const player = whoseLine(line, most)
  const { outcome, status, before } = line
  if (status === 'after-end' && outcome.kind !== 'bank')
    return words.turn.turnNotCounted({ ...player, result: outcome.kind })
  switch (outcome.kind) {
    case 'skip':
      return words.turn.skipped(player)
    case 'farkle':
      return farkleText(player, line.penalty, outcome.call && isolated(outcome.call))
    case 'win':
      return words.turn.calledWin({ ...player, call: isolated(outcome.call) })
    case 'cost': {
      const values = { ...player, call: isolated(outcome.call), lost: outcome.points }
      return outcome.points > 0 ? words.turn.calledCost(values) : words.turn.calledNothing(values)
    }
    case 'bank': {
      const { points } = outcome
      if (status === 'counted') return words.turn.banked({ ...player, points })
      if (status !== 'overshot') return words.turn.notCounted({ ...player, points })
      const over = overshoot(points, playerOf(before, line.player), before.rules)
      return words.turn.overshot({ ...player, over })
    }
  }
}

/** The same for a line that shares its room. */
export const turnInShort = (line: TurnLine, most: number): string =>
  line.status === 'overshot' ? words.turn.overshotInShort(whoseLine(line, most)) : turnText(line, most)

/** What can be done about the top score: under an exact target it may only be matched, or not even that. */
export function aimOf({ cannotLead, toTie }: Chase): 'beat' | 'match' | 'none' {
  if (!cannotLead) return 'beat'
  return toTie === null ? 'none' : 'match'
}

/** Ben is sitting out. Null if none of these players is. */
export function sittingOutText(players: Player[], list: (out: Player[]) => string = names): string | null {
  const out = players.filter(({ status }) => status === 'sitting-out')
  const [first] = out
  return first ? words.news.sittingOut({ you: who(first).you, players: list(out), count: out.length }) : null
}

/** 1,300 ties, 1,350 wins. `last` is the domain's `leadWins`: while anyone can answer, a lead is not yet a win. */
export function needText({ gap, toTie, toLead, cannotLead }: Chase, last: boolean): string {
  if (gap < 0) return words.need.ahead
  if (cannotLead) return toTie === null ? words.need.outOfReach : words.need.exactTie({ toTie })
  if (gap === 0) return words.need.level({ toLead, last })
  return toTie === null ? words.need.lead({ toLead, last }) : words.need.tieOrLead({ toTie, toLead, last })
}

/** Exactly 350 wins */
export const landingText = ({ needs, outcome }: Landing): string =>
  words.need.landing({ points: needs, outcome })

/** One more farkle costs Ana 500. A name that ends in a number is kept away from the figure, or the two would read as one. */
export const penaltyWarning = (points: number, player: Named): string =>
  words.turn[/\d$/.test(player.name) ? 'penaltyWarningApart' : 'penaltyWarning']({ ...who(player), points })

type Play = Extract<Undoable, { type: 'play' }>

/** `game` is the game after the play. */
function playKind({ actions }: Play, game: Game): keyof typeof words.undo.plays {
  const last = actions.at(-1)?.type
  if (last === 'roll') return game.dice === 'digital' ? 'roll' : 'farkle'
  if (last === 'farkle' || last === 'skip' || last === 'call') return last
  if (last === 'bank' || last === 'total') return 'bank'
  if (last === 'take-over') return 'piggyback'
  // A keep can end the turn by itself, as an overshoot does.
  return last === 'take-back' || hasStarted(game.turn) ? 'keep' : 'turn'
}

/** What Undo would take back: "Cy's farkle". */
function undoableName(entry: Undoable, game: Game): string {
  if (isCorrection(entry)) return words.undo.correction
  if (entry.type === 'end' && entry.counts) return words.undo.counting
  if (entry.type !== 'play') return words.undo.changes[entry.type]
  return words.undo.play({ ...who(playerOf(game, entry.player)), play: playKind(entry, game) })
}

/** The same for the button, which may cut `start` short and never `end`: a long name must not hide "farkle". */
export interface UndoLabel {
  start: string
  end?: string
}

/** The letters of a name that the button has room for on a small phone. */
const ON_UNDO = 9

export function undoLabel(entry: Undoable, game: Game, most = ON_UNDO): UndoLabel {
  if (entry.type !== 'play') return { start: undoableName(entry, game) }
  return {
    start: words.undo.whose(whoAmong(playerOf(game, entry.player), game.players, most)),
    end: words.undo.plays[playKind(entry, game)],
  }
}

/** A whole statement that is also shown without a full stop. */
const stated = (statement: string): string => words.news.sentence({ statement })

function resultSentence(winners: Player[], game: Game): string {
  const [first, second] = winners
  if (!first) return stated(winText(winners))
  const { total } = first
  if (second) return words.news.tie({ players: names(winners), total })
  if (game.wonByCall) return words.news.winsByCall(who(first))
  const values = { ...who(first), total }
  return playedAlone(game) ? words.news.finished(values) : words.news.wins(values)
}

function turnSentence(line: TurnLine): string {
  const { penalty, outcome, status } = line
  const total = { total: totalAfter(line) }
  if (status === 'overshot') return sentences([stated(turnText(line)), words.news.overshot(total)])
  if (penalty === null) {
    return sentences([stated(turnText(line)), 'points' in outcome && words.news.total(total)])
  }
  const farkle = {
    ...who(playerOf(line.after, line.player)),
    streak: playerOf(line.before, line.player).streak + 1,
  }
  return sentences([
    'call' in outcome && outcome.call && words.news.called({ call: isolated(outcome.call) }),
    penalty > 0 ? words.news.penalty({ ...farkle, lost: penalty }) : words.news.freePenalty(farkle),
    words.news.total(total),
  ])
}

type Up = Extract<News, { kind: 'up' }>

/** What the player who is up is playing for, if the end is in sight. */
function goalSentence({ player, chase, landing }: Up, game: Game): string | null {
  if (chase && chase.gap < 0) return words.news.leads({ ...who(player), points: -chase.gap })
  if (chase)
    return words.news.toBeat({
      aim: aimOf(chase),
      total: chase.toBeat,
      need: needText(chase, leadWins(game)),
    })
  return landing ? stated(landingText(landing)) : null
}

/** Someone who plays fixed rounds alone is always up, and hears the round instead. */
function turnOpener({ player }: Up, game: Game): string | null {
  const rounds = lastRound(game)
  if (!rounds || !playedAlone(game)) return words.news.up(who(player))
  return isLastRound(game) ? null : words.news.roundOf({ round: game.round, rounds })
}

function upSentence(up: Up, game: Game): string {
  return sentences([
    turnOpener(up, game),
    up.oneRoll && words.news.oneRoll,
    goalSentence(up, game),
    up.penaltyAtStake && stated(penaltyWarning(up.penaltyAtStake, up.player)),
  ])
}

/** The game as it would be if what was just undone were done again. */
function redone(entry: Undoable, game: Game): Game {
  const again = entry.type === 'play' && applyAll(game, entry.actions)
  return again && again.ok ? again.game : game
}

function changeSentence(entry: Undoable, game: Game): string {
  if (entry.type === 'play' || isCorrection(entry)) return words.news.corrected
  if (entry.type !== 'rename') return stated(changeText(entry, game))
  // By now the other player has the old name.
  const player = entry.swapsWith
  return player ? stated(changeText({ ...entry, player }, game)) : words.news.renamed({ name: named(entry) })
}

/** News of who is to play, and then which of them will be skipped. */
function withSittingOut(news: string, players: Player[]): string {
  const out = sittingOutText(players)
  return sentences([news, out && stated(out)])
}

function sentence(news: News, game: Game): string {
  switch (news.kind) {
    case 'turn':
      return turnSentence(news.line)
    case 'hot-dice':
      return words.news.hotDice(news)
    case 'final-turns':
      return withSittingOut(
        words.news.finalTurns({ ...who(news.startedBy), players: names(news.owed) }),
        news.owed,
      )
    case 'new-leader':
      return withSittingOut(
        words.news.newLeader({ ...who(news.startedBy), players: names(news.owed) }),
        news.owed,
      )
    case 'last-round':
      return words.news.lastRound
    case 'play-off':
      return withSittingOut(
        words.news.playOff({ players: names(news.players), again: news.number > 1 }),
        news.players,
      )
    case 'call':
      return words.news.call({ ...who(news.player), call: isolated(news.name), points: news.points })
    case 'off-board':
      return words.news.offBoard(who(news.player))
    case 'up':
      return upSentence(news, game)
    case 'unfinished':
      return stated(unfinishedText(news.player, news.points))
    case 'result':
      return resultSentence(news.winners, game)
    case 'undone':
      return words.news.undone({ what: undoableName(news.deed, redone(news.deed, game)) })
    case 'redone':
      return words.news.redone({ what: undoableName(news.deed, game) })
    case 'changed':
      return changeSentence(news.deed, game)
  }
}

/** The one wording for speech and for screen readers. */
export function newsText(news: News[], game: Game): string {
  return sentences(news.map((item) => sentence(item, game)))
}
