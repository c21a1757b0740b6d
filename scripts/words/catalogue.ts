import { parse } from '@messageformat/parser'

/** Messages in ICU MessageFormat, in named groups. */
export interface Catalogue {
  [key: string]: string | Catalogue
}

export type Token = ReturnType<typeof parse>[number]

/** Every message, with the keys that lead to it. */
export function messagesOf(catalogue: Catalogue, path: string[] = []): { path: string[]; message: string }[] {
  return Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [{ path: [...path, key], message: value }]
      : messagesOf(value, [...path, key]),
  )
}

const withNested = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((one) => withNested(one.tokens)) : []),
  ])

/** Every part of a message, in the order written. Throws if it does not parse. */
export const tokensOf = (message: string): Token[] => withNested(parse(message))
