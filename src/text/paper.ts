import type { Imported } from '@/db/paper/rows'
import { noonOf, type Day } from '@/domain/days'
import { IMPORT_LIMITS, inPlaces, type PaperPlayer, type Problem, type SheetFault } from '@/domain/paper'
import type { GameResult, SheetReading, SheetResult } from '@/domain/paper'
import history from '@/locales/en/history.json'
import words from '@/locales/en/paper.json'
import { APP } from './app'
import {
  isolated,
  listed,
  named,
  names,
  points,
  shortened,
  withCommas,
  who,
  withDots,
  type Named,
} from './format'
import { localeInUse } from './language'

let shortDays: Intl.DateTimeFormat | undefined

/** A preview words hundreds of days, so the format is made once. */
export const dayText = (date: Day): string =>
  (shortDays ??= new Intl.DateTimeFormat(localeInUse(), { dateStyle: 'medium' })).format(noonOf(date))

export function paperHeadline(players: PaperPlayer[]): string {
  const winners = players.filter(({ won }) => won)
  const [winner, another] = winners
  if (another) return history.history.sharedWin({ players: names(winners) })
  if (winner) return history.history.won(who(winner))
  const [alone] = players
  return alone ? history.history.scored({ ...who(alone), total: alone.total ?? 0 }) : words.paper.title
}

/** Best first, but with no places, since a total may be missing. */
export const sharedPaperText = ({ players, day, note }: GameResult): string =>
  [
    history.history.shared.heading({ app: APP.name, headline: paperHeadline(players) }),
    ...inPlaces(players).map(({ total, ...player }) =>
      total === null ? named(player) : history.history.shared.unplaced({ ...who(player), total }),
    ),
    dayText(day),
    ...(note ? [note] : []),
  ].join('\n')

export const PAPER = {
  ...words.paper,
  about: (date: Day): string => withDots([dayText(date), words.paper.onPaper]),
  totalOf: (seat: number): string => words.paper.totalOf({ seat: seat + 1 }),
  won: (player: Named): string => history.history.won(who(player)),
}

const { date, note } = words.paper
export const EXPORT_HEADINGS = [
  date,
  words.paper.headings.name,
  words.paper.headings.score,
  words.paper.headings.won,
  note,
]

const MOST_LISTED = 12
const LONGEST_QUOTE = 40

function some(items: (string | number)[]): string {
  const count = items.length - MOST_LISTED
  return listed([...items.slice(0, MOST_LISTED).map(String), count > 0 && words.import.more({ count })])
}

function problemText(problem: Problem): string {
  const cause = words.import.causes[problem.code]
  const text = 'text' in problem ? isolated(shortened(problem.text, LONGEST_QUOTE)) : ''
  const values = { most: 0, ...problem, text }
  return words.import.problem({
    line: problem.line,
    cause: typeof cause === 'string' ? cause : cause(values),
  })
}

function faultText(fault: SheetFault): string {
  const message = words.import.faults[fault]
  return typeof message === 'string' ? message : message(IMPORT_LIMITS)
}

/** The seats of a result that the other does not have. */
function changedIn({ players }: GameResult, other: GameResult): string {
  const seatOf = ({ person, name, total, won }: PaperPlayer): string => [person ?? name, total, won].join()
  const changed = players.filter((one) => !other.players.map(seatOf).includes(seatOf(one)))
  return withCommas(changed.map((one) => `${names([one])} ${one.total === null ? '' : points(one.total)}`))
}

export const IMPORT = {
  ...words.import,
  mend: (result: SheetResult, before: GameResult): string =>
    words.import.mend({
      line: result.line,
      totals: changedIn(result, before),
      before: changedIn(before, result),
    }),
  action: (added: number, mended: number): string =>
    withDots([
      added > 0 && words.import.add({ count: added }),
      mended > 0 && words.import.change({ count: mended }),
    ]) || words.import.nothingNew,
  done: ({ results, replaced }: Imported): string =>
    withDots([
      (results.length > 0 || !replaced) && words.import.added({ count: results.length }),
      replaced && words.import.changed({ count: replaced.length }),
    ]),
  fault: faultText,
  problem: problemText,
  question: (text: string): string => words.import.question({ text }),
  answer: (date: Day): string =>
    new Date(noonOf(date)).toLocaleDateString(localeInUse(), { dateStyle: 'long' }),
  span: (first: Day, last: Day): string =>
    new Intl.DateTimeFormat(localeInUse(), { dateStyle: 'medium' }).formatRange(noonOf(first), noonOf(last)),
  newPlayer: (player: Named): string => words.import.newPlayer(who(player)),
  /** What was passed over or taken for granted, so that the preview hides nothing. */
  remarks: ({
    unusedColumns: columns,
    hasPlaces,
    ...lines
  }: SheetReading & { future: number[] }): string[] => [
    ...(hasPlaces ? [words.import.places] : []),
    ...(['skipped', 'undated', 'future'] as const).flatMap((kind) =>
      lines[kind].length > 0 ? words.import[kind]({ lines: some(lines[kind]) }) : [],
    ),
    ...(columns.length > 0 ? [words.import.unused({ columns: some(columns.map(isolated)) })] : []),
  ],
}
