import { expect, it } from 'vitest'
import { distinctNames, nameAmong, namesWithEndings, splitHeading } from '@/text/short-names'

it.each([
  ['Ana,Ben,Alf', 'Ana|,Ben|,Alf|'],
  ['Christopher,Christina', 'Christ|opher,Christ|ina'],
  ['Christopher A,Christopher B,christina', 'Christopher |A,Christopher |B,christ|ina'],
  ['Player 1,Player 11,Player 12', 'Player |1,Player |11,Player |12'],
  ['Ana,Player 12', 'Ana|,Player |12'],
  ['Grandma Joan,Grandma Josephine', 'Grandma |Joan,Grandma |Josephine'],
  ['Sam,Sam 2', 'Sam|,Sam| 2'],
  ['Zoë 👩‍👩‍👧,Zoë 👩‍👩‍👦', 'Zoë |👩‍👩‍👧,Zoë |👩‍👩‍👦'],
])('splits %s where they differ', (names, parts) => {
  const split = distinctNames(names.split(',').map((name) => ({ name })))
  expect(split.map(({ start, end }) => `${start}|${end}`).join()).toBe(parts)
})

it.each([
  ['Ana,Ben,X', 'Ana|,Ben|,X|'],
  ['Alexandria,Alexander', 'Alexandri|a,Alexande|r'],
  ['Christopher,Christina,Christa,Bo', 'Christoph|er,Christi|na,Chris|ta,Bo|'],
  ['Alexandra Smith,Alexandria Smith', 'Alexan|dra Smith,Alexandr|ia Smith'],
  ['Grandma Joan,Grandma Josephine', 'Grandma |Joan,Grandma |Josephine'],
  ['Grandpa Joe,Grandma Jim', 'Grandpa |Joe,Grandma |Jim'],
  ['Player 1,Player 11', 'Player |1,Player |11'],
  ['Chris,Christina', 'Chris|,Chris|tina'],
])('keeps the last letters of %s, where they tell them apart', (names, parts) => {
  const split = namesWithEndings(names.split(',').map((name) => ({ name })))
  expect(split.map(({ start, end }) => `${start}|${end}`).join()).toBe(parts)
})

it.each([
  ["Grandma Josephine's turn", 'Grandma Josephin|e', "Grandma Josephin|e|'s turn"],
  ['Over to Christina', 'Christ|ina', 'Over to Christ|ina|'],
  ["Christina's turn", 'Christ|ina', null],
  ["Christopher's turn", 'Christ|opher', "Christopher||'s turn"],
  ["Grandma Josephine's turn", 'Grandma Josephine|', "Grandma Josephine||'s turn"],
  ['Now it is your turn', 'You| 2', null],
  ["\u2068סבתא יוספינה א\u2069's turn", 'סבתא יוספינה |א', null],
])('splits the heading %s unless its name is sure to be seen whole', (heading, name, parts) => {
  const [start = '', end = ''] = name.split('|')
  const split = splitHeading(heading, { start, end })
  expect(split && `${split.start}|${split.end}|${split.after}`).toBe(parts)
})

it.each([
  ['Ana,Bartholomew the Great', 'Ana,Bartholomew…'],
  ['Grandma Josephine,Grandma Joan', 'Grandma Jos…,Grandma Joan'],
  ['Alexander Schmitt,Alexander Schmidt', 'Alexander…tt,Alexander…dt'],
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

it('keeps in sight, of every first name with every last name, letters that nobody else has', () => {
  const players = ['Christian', 'Christoph', 'Christiane'].flatMap((first) =>
    ['Müller', 'Maier', 'K'].map((last) => ({ name: `${first} ${last}` })),
  )
  const owners = distinctNames(players).map(({ end, telling = 3 }) =>
    players.filter(({ name }) => name.includes(end.slice(0, telling))),
  )
  expect(owners).toEqual(players.map((player) => [player]))
})

it.each([
  ['Grandma Josephine,Grandma Joan', 'Josephine,Gran…Joan'],
  ['Grandma Josephine,Grandma Joan,Josephine', 'Gr…Josep…,Gran…Joan,Josephine'],
])('gives a word that is its own in place of a name that is cut twice, among %s', (names, cuts) => {
  const players = names.split(',').map((name) => ({ name }))
  expect(players.map((player) => nameAmong(player, players, 9)).join()).toBe(cuts)
})
