/**
 * What the compiled messages call.
 * @public
 */
export { plural, select } from '@messageformat/runtime'

/** How numbers and lists are written. British lists have no comma before "and". */
export const LOCALE = 'en-GB'

const numbers = new Intl.NumberFormat(LOCALE)

/** For `#` and `{value, number}`. A message passes its bare language, which LOCALE narrows to a region. */
export const number = (_language: string, value: number, offset = 0): string => numbers.format(value - offset)
