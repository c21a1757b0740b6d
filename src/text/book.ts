import { COLUMNS, dateOf, type BookLine, type BookRecord, type Column, type Period } from '@/domain/book'
import { noonOf } from '@/domain/days'
import words from '@/locales/en/book.json'
import history from '@/locales/en/history.json'
import {
  day,
  isolated,
  listed,
  named,
  names,
  percent,
  points,
  shownName,
  tenths,
  who,
  withCommas,
  withDots,
} from './format'
import { localeInUse } from './language'
import type { Named } from './format'

const MOST_NAMED = 3
const MOST_LETTERS = 20

export const BOOK = {
  ...words.book,
  /** Who is at the top. Until it `isDecided` they only lead. */
  top(people: Named[], isDecided: boolean): string {
    const [first, second] = people
    if (!first) return words.book.nobody
    if (!second) return isDecided ? words.book.champion(who(first)) : words.book.leader(who(first))
    if (people.length > MOST_NAMED) return words.book.manyLevel({ count: people.length })
    const players = names(people)
    return isDecided ? words.book.champions({ players }) : words.book.leaders({ players })
  },
  games: (count: number): string => history.players.gameCount({ count }),
}

/** Empty for all time. */
export function datesText({ from, to }: Period): string {
  if (from && to)
    return new Intl.DateTimeFormat(localeInUse(), { dateStyle: 'medium' }).formatRange(
      noonOf(from),
      noonOf(to),
    )
  if (from) return words.standings.since({ day: day(noonOf(from)) })
  return to ? words.standings.until({ day: day(noonOf(to)) }) : ''
}

const formText = ({ form }: BookLine): string =>
  withCommas(form.map((finish) => words.standings.finishes[finish]))

export const STANDINGS = {
  ...words.standings,
  player: history.csv.player,
  more: (count: number): string => words.standings.more({ count }),
  cell(line: BookLine, column: Column): string {
    if (column === 'form') return formText(line)
    if (column === 'share') return percent(line.share)
    return column === 'games' || column === 'wins' ? points(line[column]) : tenths(line[column])
  },
}

/** For a spreadsheet, so the figures stay numbers. */
export function standingsRows(lines: (BookLine & Named)[]): (string | number)[][] {
  const figure = (line: BookLine, column: Column): string | number =>
    column === 'form' ? formText(line) : Number(line[column].toFixed(3))
  return [
    [STANDINGS.rank, STANDINGS.player, ...COLUMNS.map((column) => STANDINGS.columns[column])],
    ...lines.map((line) => [line.rank, shownName(line), ...COLUMNS.map((column) => figure(line, column))]),
  ]
}

const inSentence = ({ name }: Named): { season: string } => ({ season: isolated(name) })

export const SEASONS = {
  ...words.seasons,
  editOne: (season: Named): string => words.seasons.editOne(inSentence(season)),
  saved: (season: Named): string => words.seasons.saved(inSentence(season)),
  deleted: (season: Named): string => words.seasons.deleted(inSentence(season)),
}

function recordFigure({ kind, figure }: BookRecord): string {
  if (kind === 'comeback') return words.records.behind({ points: figure })
  if (kind === 'closestFinish') return words.records.margin({ points: figure })
  if (kind === 'quickestWin') return words.records.turns({ count: figure })
  return kind === 'run' ? words.records.inARow({ count: figure }) : points(figure)
}

export const RECORDS = {
  ...words.records,
  figure: recordFigure,
  when: ({ kind, score }: BookRecord): string =>
    withDots([
      kind === 'quickestWin' && words.records.toTarget({ target: score.target }),
      day(noonOf(dateOf(score))),
    ]),
  fallen: (count: number): string => words.records.fallen({ count }),
  wasOwn: (record: BookRecord): string => words.records.wasOwn({ figure: recordFigure(record) }),
  was: (record: BookRecord, holders: Named[]): string =>
    words.records.was({
      figure: recordFigure(record),
      player: listed(holders.map((holder) => named(holder, MOST_LETTERS))),
      you: false,
    }),
}
