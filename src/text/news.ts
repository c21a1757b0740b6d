import { isCorrection, playerOf, totalAfter } from '@/domain'
import type { Chase, Undoable, Game, News, Player, TurnLine } from '@/domain'
import { does, inWords, midSentence, named, names, points, whose } from './format'
import { changeText, unfinishedText, winText } from './sheet'

/** Cy farkled, Ana banked 400 */
export function turnText(
  line: TurnLine,
  player: { name: string } = playerOf(line.after, line.player),
): string {
  const who = named(player)
  const { outcome, status, penalty } = line
  if (outcome.kind === 'skip') return `${who} skipped`
  if (outcome.kind === 'farkle') {
    if (penalty === null) return `${who} farkled`
    return penalty > 0 ? `${who} farkled and lost ${points(penalty)}` : `${who} farkled, streak reset`
  }
  return status === 'counted'
    ? `${who} banked ${points(outcome.points)}`
    : `${whose(player)} ${points(outcome.points)} did not count`
}

/** 1,300 ties, 1,350 wins. With others still to play, a lead is not yet a win. */
export function needText({ gap, toTie, toLead }: Chase, last: boolean): string {
  if (gap < 0) return 'already ahead'
  const ahead = `${points(toLead)} ${last ? 'wins' : 'takes the lead'}`
  if (gap === 0) return `level now, ${ahead}`
  return toTie === null ? ahead : `${points(toTie)} ties, ${ahead}`
}

export const penaltyWarning = (lost: number): string => `One more farkle costs ${points(lost)}`

function resultLine(winners: Player[]): string {
  if (winners.length === 0) return `${winText(winners)}.`
  return `${winText(winners)} with ${points(winners[0]?.total ?? 0)}!`
}

/** What Undo would take back: "Cy's farkle". */
export function undoableName(deed: Undoable, game: Game): string {
  if (isCorrection(deed)) return 'the correction'
  if (deed.type === 'end' && deed.counts) return 'the counting'
  if (deed.type !== 'play') return TABLE_CHANGES[deed.type]
  const last = deed.actions.at(-1)?.type
  const digital = game.dice === 'digital'
  const names = {
    roll: digital ? 'roll' : 'farkle',
    farkle: 'farkle',
    skip: 'skip',
    bank: 'bank',
    total: 'bank',
  }
  const what = last === 'take-over' ? 'piggyback' : (names[last as keyof typeof names] ?? 'keep')
  return midSentence(`${whose(playerOf(game, deed.player))} ${what}`)
}

const TABLE_CHANGES = {
  join: 'the new player',
  leave: 'the leaving',
  'sit-out': 'the sitting out',
  return: 'the return',
  rename: 'the new name',
  reorder: 'the new seats',
  adjust: 'the adjustment',
  rules: 'the new rules',
  end: 'the early end',
}

function turnSentence(line: TurnLine): string {
  const total = `Total ${points(totalAfter(line))}.`
  if (line.penalty === null) return `${turnText(line)}.${line.outcome.kind === 'bank' ? ` ${total}` : ''}`
  const streak = playerOf(line.before, line.player).streak + 1
  const inARow = streak > 1 ? `: ${inWords(streak)} in a row` : ''
  if (line.penalty > 0) return `${turnText(line)}${inARow}. ${total}`
  return `${named(playerOf(line.after, line.player))} farkled${inARow}. The penalty takes nothing, and the streak starts again. ${total}`
}

function changeSentence(deed: Undoable, game: Game): string {
  if (deed.type === 'play' || isCorrection(deed)) return 'The sheet is corrected.'
  return deed.type === 'rename' ? `Renamed to ${named(deed)}.` : `${changeText(deed, game)}.`
}

function sentence(news: News, game: Game): string {
  switch (news.kind) {
    case 'turn':
      return turnSentence(news.line)
    case 'hot-dice':
      return `Hot dice! ${points(news.points)} so far.`
    case 'final-turns':
      return `Final turns! ${named(news.startedBy)} reached the target. Still to play: ${names(news.owed)}.`
    case 'up': {
      const { player, chase, penaltyAtStake } = news
      const last = game.finalTurns?.owed.length === 1
      return [
        `${does(player, 'is', 'are')} up.`,
        chase && `The score to beat is ${points(chase.toBeat)}: ${needText(chase, last)}.`,
        penaltyAtStake && `${penaltyWarning(penaltyAtStake)}.`,
      ]
        .filter(Boolean)
        .join(' ')
    }
    case 'unfinished':
      return `${unfinishedText(news.player, news.points)}.`
    case 'result':
      return resultLine(news.winners)
    case 'undone':
      return `Undone: ${undoableName(news.deed, game)}.`
    case 'redone':
      return `Redone: ${undoableName(news.deed, game)}.`
    case 'changed':
      return changeSentence(news.deed, game)
  }
}

/** The one wording for speech and for screen readers. */
export function newsText(news: News[], game: Game): string {
  return news.map((item) => sentence(item, game)).join(' ')
}
