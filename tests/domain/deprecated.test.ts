import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const read = (file: string): string => readFileSync(file, 'utf8')
const captured = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, part = '']) => part)

const ALIASES = captured(read('src/domain/deprecated.ts'), /^export \w+ (\w+)/gm)

function aliasesIn(source: string): string[] {
  const lists = captured(source, /\{([^{}]*)\} from '[^']*(?:\/domain|\/deprecated|\.\.|\/index)'/g)
  return lists.flatMap((list) => captured(list, /(\w+)/g)).filter((name) => ALIASES.includes(name))
}

it('spots an alias among the names that a file imports', () => {
  expect(aliasesIn("import { apply, DICE, type Deed } from '@/domain'")).toEqual(['DICE', 'Deed'])
})

it('finds no deprecated alias in the app', () => {
  const uses = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) => aliasesIn(read(join('src', file))).map((name) => `${file}: ${name}`))
  expect(uses).toEqual([])
})
