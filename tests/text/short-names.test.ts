import fc from 'fast-check'
import { expect, it } from 'vitest'
import { lettersOf } from '@/text/format'
import { cutToFit, inTwoLines, nameAmong, tableNames } from '@/text/short-names'

const tableOf = (names: string[]) => tableNames(names.map((name) => ({ name })))
const cutAll = (names: string[], most: number): string[] =>
  tableOf(names).map((name) => cutToFit(name, (text) => lettersOf(text).length <= most))

it.each([
  ['Ana,Ben,Alf', 3, 'Ana,Ben,Alf'],
  ['Maximiliane,Mary-Jane', 4, 'Max…,Mar…'],
  ['Christopher,Christina', 8, 'Christo…,Christi…'],
  ['Christopher,Christina,Christoph', 6, 'Chri…r,Chri…a,Chri…h'],
  ['Christopher,Christina,Christa,Bo', 6, 'Chri…r,Chr…na,Chr…ta,Bo'],
  ['Christopher A,Christopher B,christina', 6, 'Ch…r A,Chri…B,chr…na'],
  ['Alexandria,Alexander', 6, 'Alex…a,Alex…r'],
  ['Chris,Christina', 6, 'Chris,Chri…a'],
  ['Player 1,Player 11,Player 12', 6, 'Pl…r 1,Pla…11,Pla…12'],
  ['Ana,Player 12', 6, 'Ana,Pla…12'],
  ['Grandma Joan,Grandma Josephine', 5, 'Joan,Jose…'],
  ['Grandpa Joe,Grandma Jim', 7, 'Gra…Joe,Gra…Jim'],
  ['Grandpa Joe,Grandma Jim', 8, 'Grandpa…,Grandma…'],
  ['Uncle Bob,Ana', 5, 'Uncl…,Ana'],
  ['Alexandra Smith,Alexandria Smith', 6, 'A…dra…,A…dri…'],
  ['Zoë Marie 👩‍👩‍👧,Zoë Marie 👩‍👩‍👦', 5, 'Zoë…👩‍👩‍👧,Zoë…👩‍👩‍👦'],
  ['Bartholomew,Ana', 1, 'B,A'],
])('cuts %s to %i letters, and keeps what tells them apart', (names, most, cuts) => {
  expect(cutAll(names.split(','), most).join()).toBe(cuts)
})

it('gives any table of like names cuts that fit and differ', () => {
  const first = ['Christian', 'Christoph', 'Christiane', 'Christopher', 'Grandma', 'Grandpa', 'Player']
  const names = first.flatMap((one) => ['', ' Müller', ' Maier', ' K', ' 1', ' 11'].map((last) => one + last))
  const tables = fc.shuffledSubarray(names, { minLength: 2, maxLength: 12 })
  fc.assert(
    fc.property(tables, fc.integer({ min: 9, max: 20 }), (table, most) => {
      const cuts = cutAll(table, most)
      expect(cuts.filter((cut) => cut.length > most)).toEqual([])
      expect(new Set(cuts).size).toBe(table.length)
    }),
    { seed: 13, numRuns: 300 },
  )
})

it.each([
  ['Christopher,Christina', 'Chri…r,Chri…a'],
  ['Grandma Josephine,Grandpa Joe', 'Grand…/Josep…,Grand…/Joe'],
  ['Grandma Smith,Grandpa Smith', 'Gra…ma/Smith,Gra…pa/Smith'],
  ['Maximilian Featherstone A,Maximilian Featherstone B', 'Maxim…/Feat…A,Maxim…/Feat…B'],
])('sets %s in two lines that still differ', (names, lines) => {
  const cut = tableOf(names.split(',')).map((name) =>
    inTwoLines(name).map((line) => cutToFit(line, (text) => text.length <= 6)),
  )
  expect(cut.map((name) => name.join('/')).join()).toBe(lines)
})

it.each([
  ['Ana,Bartholomew the Great', 'Ana,Bartholomew…'],
  ['Grandma Josephine,Grandma Joan', 'Grandma Jos…,Grandma Joan'],
  ['Alexander Schmitt,Alexander Schmidt', 'Alex…Schmitt,Alex…Schmidt'],
  ['Featherstone A,Featherstone B', 'Feathersto…A,Feathersto…B'],
  ['Christian Müller,Christian Maier', 'Chris…Müller,Christ…Maier'],
  ['Christian Müller,Christoph Müller,Christian Maier', 'Chr…n Müller,Christoph M…,Christ…Maier'],
])('cuts each of %s so that it fits nobody else', (names, cuts) => {
  const players = names.split(',').map((name) => ({ name }))
  expect(players.map((player) => nameAmong(player, players, 12)).join()).toBe(cuts)
})

it('cuts no name for the sake of one letter', () => {
  const players = [{ name: 'Maximilian' }, { name: 'Bartholomew' }]
  expect(players.map((player) => nameAmong(player, players, 9))).toEqual(['Maximilian', 'Bartholo…'])
})

it.each([
  ['Grandma Josephine,Grandma Joan', 'Josephine,Gran…Joan'],
  ['Grandma Josephine,Grandma Joan,Josephine', 'Gr…Josep…,Gran…Joan,Josephine'],
])('gives a word that is its own in place of a name that is cut twice, among %s', (names, cuts) => {
  const players = names.split(',').map((name) => ({ name }))
  expect(players.map((player) => nameAmong(player, players, 9)).join()).toBe(cuts)
})
