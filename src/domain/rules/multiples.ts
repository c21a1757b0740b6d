/** The usual ways to score four, five and six alike. */
export const MULTIPLES = ['flat', 'doubling', 'adding', 'off'] as const
export type Multiples = (typeof MULTIPLES)[number]

const FROM_TRIPLE: Record<Multiples, (triple: number) => number[]> = {
  flat: () => [1000, 2000, 3000],
  doubling: (triple) => [2 * triple, 4 * triple, 8 * triple],
  adding: (triple) => [2 * triple, 3 * triple, 4 * triple],
  off: () => [0, 0, 0],
}

/** The same singles, pairs and triples, with four to six alike scored in the given way. */
export function withMultiples(ofAKind: number[][], multiples: Multiples): number[][] {
  return ofAKind.map((row) => [...row.slice(0, 3), ...FROM_TRIPLE[multiples](row[2] ?? 0)])
}

/** Which of the usual ways a table follows, if any. */
export function multiplesOf(ofAKind: number[][]): Multiples | null {
  return MULTIPLES.findLast((way) => withMultiples(ofAKind, way).join() === ofAKind.join()) ?? null
}
