import { expect, it } from 'vitest'
import { tableMates, type Person } from '@/domain/people'

const peopleOf = (letters: string): Person[] => [...letters].map((name) => ({ id: name, name }))
const matesOfA = (people: Person[], ...games: string[]): string =>
  tableMates(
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
])('counts as taken the looks of %s', (_, people, games, mates) => {
  expect(matesOfA(peopleOf(people), ...games)).toBe(mates)
})

it('follows a merge, and leaves out whoever was removed', () => {
  const gone: Person[] = [
    { id: 'X', name: 'X', mergedInto: 'A' },
    { id: 'Y', name: 'Y', removed: true },
  ]
  expect(matesOfA([...peopleOf('ABCDEFGHIJKLM'), ...gone], 'XYM')).toBe('M')
})
