import { chase, playerOf, playerUp, type Game, type Offer, type Player, type TurnLine } from '@/domain'
import { counted, diceCount, midSentence, named, names, points, shortened, whose, YOU } from './format'
import { needText, turnText } from './news'

const brief = ({ name }: Player): { name: string } => ({ name: shortened(name, 9) })

/** What both modes say. */
export const GAME = {
  undo: 'Undo',
  redo: 'Redo',
  sheet: 'Sheet',
  rules: 'Rules',
  menu: 'Menu',
  scores: 'Scores',
  upNow: 'up now',
  leader: 'leads',
  notOnBoard: 'not on the board',
  notOnBoardShort: 'not on yet',
  sittingOut: 'sitting out',
  streak: (count: number): string => `${counted(count, 'farkle')} in a row`,
  toWin: 'to win',
  turn: (player: Player): string => `${whose(player)} turn`,
  turnPoints: 'Turn points',
  kept: 'Kept',
  takenOver: (value: number): string => `${points(value)} taken over`,
  last: (line: TurnLine): string => `Last: ${turnText(line, brief(playerOf(line.after, line.player)))}`,
  round: ({ round }: Game): string => `Round ${round}`,
  target: ({ rules }: Game): string => ` · to ${points(rules.target)}`,
  bank: (value: number): string => (value > 0 ? `Bank ${points(value)}` : 'Bank'),
  forPlayer: ({ name }: Player): string => (name === YOU ? '' : `for ${named({ name: shortened(name) })}`),
  endTurn: 'End the turn',
  roll: 'Roll',
  piggyback: ({ points: value, diceInHand }: Offer): string =>
    `Piggyback on ${points(value)} with ${diceCount(diceInHand)}`,
  moments: { farkle: 'Farkle!', 'hot-dice': 'Hot dice!', 'final-turns': 'Final turns!' },
  penaltyMoment: (lost: number): string =>
    lost > 0 ? `${points(-lost)} penalty` : 'Nothing to lose: streak reset',
}

/** What a bank of this size would mean in the final turns. */
export function bankOutlook(value: number, game: Game): string | null {
  const gap = chase(game)?.gap
  if (gap === undefined || value === 0) return null
  if (value === gap) return 'ties'
  return value < gap ? `${points(gap - value)} short` : 'takes the lead'
}

export const FINAL_TURNS = {
  title: 'Final turns',
  /** Started by Ben · Cy and Ana to play */
  who: (game: Game): string => {
    const { startedBy = '', owed = [] } = game.finalTurns ?? {}
    const toPlay = owed.length > 2 ? String(owed.length) : names(owed.map((id) => brief(playerOf(game, id))))
    return `Started by ${midSentence(named(brief(playerOf(game, startedBy))))} · ${toPlay} to play`
  },
  toBeat: (total: number): string => `${points(total)} to beat`,
  need: (game: Game): string => {
    const race = chase(game)
    return race && playerUp(game) ? needText(race, game.finalTurns?.owed.length === 1) : ''
  },
  owed: 'still to play',
}

export const RESULT = {
  standings: 'Standings',
  endedEarly: 'Ended early',
  abandoned: 'Ended early, so it is left out of the statistics',
  count: 'Count this result',
  solo: (total: number, rounds: number): string => `${points(total)} in ${counted(rounds, 'turn')}`,
  left: 'left',
  wins: (count: number, today: boolean): string => `${counted(count, 'win')} ${today ? 'today' : 'that day'}`,
  rematch: 'Rematch',
  starts: (player: { name: string }): string => `${named(player)} to start`,
  review: 'Review',
  share: 'Share',
  print: 'Print',
}

export const MENU = {
  title: 'Menu',
  seats: 'Players and seats',
  seatsHint: 'Join, sit out, leave, rename, reorder',
  namesHint: 'Rename, or say who a guest is',
  skip: (player: Player): string => `Skip ${whose(player)} turn`,
  changeRules: 'Change the rules',
  changeRulesHint: 'From the next turn on',
  applyRules: 'Use these rules',
  bigView: 'Big view',
  bigViewHint: 'For across the table, or a TV',
  print: 'Print the sheet',
  end: 'End the game now',
  endHint: 'With no winner, unless you then count the result',
  endIsFinal: 'Ending a match shows the seed of its dice, so it cannot be undone.',
  playOn: 'Play on',
  endMatch: 'End the match',
  keys: 'Keyboard',
  keeperKeys:
    '1 to 6 add a die, Backspace removes it. R rolls, B banks, F farkles, T types a total and Enter banks it, U undoes, Y redoes.',
  matchKeys: '1 to 6 select a die of that face, A the best keep. R rolls, B banks, S skips to your turn.',
}

export const GATE = {
  missing: { title: 'No such game', body: 'This game is not on this device. It may have been deleted.' },
  newer: {
    title: 'A newer game',
    body: 'A newer version of the app saved this game. Reload to update, and it will open.',
  },
  damaged: {
    title: 'This game is damaged',
    body: 'Its saved turns cannot be read, so it cannot be played on. Your other games are not affected. You can export what is stored.',
  },
  export: 'Export this game',
  history: 'See your other games',
}
