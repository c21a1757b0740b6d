const FORMULA_OR_ERROR = /^\s*[=+\-−@#]/
const TRUTH_VALUE =
  /^\s*(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|prawda|fałsz|истина|ложь)\s*$/i

/** Letters that belong to the digits before them: an exponent, a time of day, an ordinal, a date in Chinese, Japanese or Korean. */
const AFTER_DIGITS = /(?<=\d)\s*(e|t|z|[ap]\.?\s?m|[ap]|st|nd|rd|th|[年月日時时分秒년월일])(?!\p{L})/giu
const MONEY = /^(usd|eur|gbp|chf|kr|zł|kč|ft|rs|r|руб)$/

/** A file may be opened in another language than it was made in. `undefined` is the browser's own. */
const LANGUAGES = [undefined, ...'en de fr es it pt nl sv da nb fi pl cs ru tr'.split(' ')]
const MONTH_STYLES = [{ month: 'long', day: 'numeric' }, { month: 'long' }, { month: 'short' }] as const
const SHORTEST_MONTH = 3

let calendarWords: string[] | undefined

/** The months, as they stand alone and in a date, and the English weekdays. */
function listCalendarWords(): string[] {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1))
  const formats = [
    ...LANGUAGES.flatMap((language) => MONTH_STYLES.map((style) => new Intl.DateTimeFormat(language, style))),
    new Intl.DateTimeFormat('en', { weekday: 'long' }),
  ]
  return formats.flatMap((style) => dates.flatMap((date) => wordsOf(style.format(date))))
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []

function isCalendarWord(word: string): boolean {
  calendarWords ??= listCalendarWords()
  return calendarWords.some((known) =>
    word.length < SHORTEST_MONTH ? known === word : known.startsWith(word),
  )
}

/** Digits with no word but those of a number, a sum of money, a date or a time. */
function isFigure(text: string): boolean {
  const words = wordsOf(text.replace(AFTER_DIGITS, ' '))
  return /\p{Nd}/u.test(text) && words.every((word) => MONEY.test(word) || isCalendarWord(word))
}

/**
 * A spreadsheet would run "=1+1", take "#N/A" for an error, and turn "007", "1E+5" or "May 5" into a
 * number or a date. An apostrophe stops it. It also shows, so text such as "Player 1" gets none.
 */
export function keptAsText(text: string): string {
  const plain = text.normalize('NFKC')
  return FORMULA_OR_ERROR.test(plain) || TRUTH_VALUE.test(plain) || isFigure(plain) ? `'${text}` : text
}
