import { expect, it } from 'vitest'
import { lookHolders, type Person } from '@/domain/people'

const peopleOf = (letters: string): Person[] => [...letters].map((name) => ({ id: name, name }))
const holdersForA = (people: Person[], ...games: string[]): string =>
  lookHolders(
    'A',
    people,
    games.map((game) => [...game].map((name) => ({ name, person: name }))),
  )
    .map(({ name }) => name)
    .join('')

it.each([
  ['everyone among twelve, the closest first', 'ABCDEFGHIJKL', ['BCD', 'BCD', 'AL', 'AKL'], 'LKBCDEFGHIJ'],
  ['only those played with among thirteen', 'ABCDEFGHIJKLM', ['BCDEFGHIJK', 'ALM'], 'LM'],
  ['nobody for a newcomer among thirteen', 'ABCDEFGHIJKLM', ['BCD'], ''],
  ['the closest eleven', 'ABCDEFGHIJKLMN', ['ABCDEFGHIJKL', 'AMN', 'AMN'], 'MNBCDEFGHIJ'],
])('counts as taken the looks of %s', (_, people, games, holders) => {
  expect(holdersForA(peopleOf(people), ...games)).toBe(holders)
})

it('follows a merge, and leaves out whoever was removed', () => {
  const gone: Person[] = [
    { id: 'X', name: 'X', mergedInto: 'A' },
    { id: 'Y', name: 'Y', removed: true },
  ]
  expect(holdersForA([...peopleOf('ABCDEFGHIJKLM'), ...gone], 'XYM')).toBe('M')
})
