import { tokensOf, type Catalogue } from './catalogue.ts'

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ'

/** About a third longer, as German is, and with no plain letter left. */
export const pseudoText = (text: string): string =>
  text.replace(/[aeiou]/gi, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)))

function pseudoMessage(message: string): string {
  return tokensOf(message)
    .filter(({ type }) => type === 'content')
    .reduceRight(
      (text, { ctx }) =>
        text.slice(0, ctx.offset) + pseudoText(ctx.text) + text.slice(ctx.offset + ctx.text.length),
      message,
    )
}

/** The same messages in a language for tests, in which a word from anywhere else stands out. */
export const pseudoCatalogue = (catalogue: Catalogue): Catalogue =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, value]) => [
      key,
      typeof value === 'string' ? pseudoMessage(value) : pseudoCatalogue(value),
    ]),
  )
